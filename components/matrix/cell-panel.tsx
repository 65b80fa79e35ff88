import type { ReactNode } from "react";
import { cellOf, type Summary } from "@/lib/analysis/rating-index";
import { findFinding, riskTitle } from "@/lib/model/assessment";
import { riskAnchor, routes } from "@/lib/model/routes";
import { controlsOf, type Outline } from "@/lib/model/rubric";
import type { Assessment } from "@/lib/model/schema";
import { CorrectionLink } from "../method/correction-link";
import { Badge, RiskSign } from "../rating/marks";
import { EvidenceList } from "../report/evidence";
import { DimensionText, FindingText } from "../report/finding";
import { Observation } from "../report/observed";
import { useLoaded } from "../site/load";
import { href } from "../site/address";
import { Inline } from "../ui/text";
import type { CellReleases } from "../version/cell-releases";
import { useOpenCell } from "./use-open-cell";

async function loadReleases(): Promise<typeof CellReleases> {
  return (await import("../version/cell-releases")).CellReleases;
}

interface Props {
  framework: Summary;
  row: string;
  outline: Outline;
  assessment: Assessment | undefined;
  settled: boolean;
  onClose: () => void;
}

export function CellPanel({ framework, row, outline, assessment, settled, onClose }: Props): ReactNode {
  const { value: Releases, failed } = useLoaded(loadReleases);
  const root = useOpenCell(settled && (failed || Boolean(Releases)));
  const controls = controlsOf(outline);
  const control = controls.find(({ id }) => id === row);
  const dimension = outline.find(({ id }) => id === row);
  const assessed = assessment?.dimensions.find(({ id }) => id === row);
  const finding = findFinding(assessment, row);
  const { grade, suggested } = cellOf(framework, row);
  const title = `${framework.name}: ${control?.name ?? dimension?.name}`;

  return (
    <section
      ref={root}
      tabIndex={-1}
      aria-label={title}
      className="bg-ground border-ink sticky left-0 my-1 w-[100cqw] scroll-mt-36 border p-4 text-sm leading-normal sm:p-5 print:w-auto"
    >
      <div className="grid grid-cols-[minmax(0,1fr)_auto] items-start gap-x-4">
        <h2 className="text-base">{title}</h2>
        <p className="text-muted col-start-1 max-sm:col-end-3">
          {control ? (
            <>
              Holds when: <Inline text={control.holds} />
            </>
          ) : (
            dimension?.question
          )}
        </p>
        <button type="button" className="button col-start-2 row-start-1 sm:row-end-3 print:hidden" onClick={onClose}>
          Close
        </button>
      </div>
      <div className="mt-3 grid gap-x-10 gap-y-4 lg:grid-cols-2">
        <div className="min-w-0">
          <p className="mb-1">
            <Badge grade={grade} suggested={suggested} />
          </p>
          {!assessment && <p className="text-muted">{settled ? "The details could not be loaded." : "Loading…"}</p>}
          {assessment &&
            (assessed ? <DimensionText dimension={assessed} /> : <FindingText finding={finding} controls={controls} />)}
          {assessment && finding && Releases && <Releases framework={assessment} finding={finding} />}
          {finding && failed && <p className="text-muted mt-2">Other releases could not be loaded.</p>}
          {assessment?.riskyDefaults
            .filter((risk) => risk.control === row || risk.dimension === row)
            .map((risk) => (
              <p key={risk.id} className="running mt-3">
                <RiskSign severity={risk.severity} />{" "}
                <a className="link font-medium" href={href(routes.framework(framework.slug, riskAnchor(risk.id)))}>
                  Risky default: {riskTitle(risk)} ({risk.severity}).
                </a>{" "}
                <Inline text={risk.effect} />
              </p>
            ))}
        </div>
        <div className="min-w-0">
          <Observation slug={framework.slug} finding={finding} />
          {assessment && (finding || assessed?.basis !== "findings") && (
            <EvidenceList evidence={(finding ?? assessed)?.evidence ?? []} details={assessment} />
          )}
          <p className="mt-3 flex flex-wrap gap-x-5 gap-y-1 print:hidden">
            <a className="link" href={href(routes.framework(framework.slug, row))}>
              Read it in the assessment
            </a>
            {finding?.observed && (
              <a className="link" href={href(routes.starter(framework.slug))}>
                Hardened starter
              </a>
            )}
            <CorrectionLink framework={framework.slug} control={row} />
          </p>
        </div>
      </div>
    </section>
  );
}
