import type { ReactNode } from "react";
import { evidenceOrigin, evidencePlace, evidenceUrl } from "@/lib/model/evidence";
import type { Details, Evidence } from "@/lib/model/schema";
import { byWhom, describeSupport, SUPPORT_WORDS } from "@/lib/model/support";
import { Inline } from "../ui/text";

interface Props {
  evidence: readonly Evidence[];
  details: Details;
}

export function EvidenceList({ evidence, details }: Props): ReactNode {
  if (!evidence.length) return <p className="text-muted">{SUPPORT_WORDS.none}.</p>;
  return (
    <ul aria-label="Evidence" className="evidence">
      {evidence.map((piece, index) => {
        const url = evidenceUrl(piece, details);
        const place = evidencePlace(piece);
        return (
          <li key={index} data-cited={piece.checked ? undefined : ""}>
            {"search" in piece && (
              <>
                No match for <code>{piece.search}</code> in{" "}
              </>
            )}
            {url ? (
              <a href={url} rel="noreferrer">
                {place}
              </a>
            ) : (
              <code>{place}</code>
            )}
            {"symbol" in piece && piece.symbol && <code> {piece.symbol}</code>}
            <small>
              <b>{piece.checked ? `Checked${byWhom(details)},` : "Cited, not checked,"}</b>{" "}
              {evidenceOrigin(piece, details)}
              {piece.about && <Inline text={` · ${piece.about}`} />}
            </small>
          </li>
        );
      })}
    </ul>
  );
}

/** Says whether it is checked or cited even while it is folded. */
export function FoldedEvidence({ evidence, details }: Props): ReactNode {
  if (!evidence.length) return <p className="text-muted mt-2 text-xs">{SUPPORT_WORDS.none}</p>;
  return (
    <details className="mt-1 [details+&]:mt-0">
      <summary className="text-muted hover:text-ink w-fit py-1 text-xs">
        {describeSupport(evidence, details)} ({evidence.length})
      </summary>
      <EvidenceList evidence={evidence} details={details} />
    </details>
  );
}
