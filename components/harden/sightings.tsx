import type { ReactNode } from "react";
import { routes } from "@/lib/model/routes";
import { count, listWords, sentence } from "@/lib/model/wording";
import type { Survey } from "@/lib/scan/versions";
import { href } from "../site/address";
import { Notice } from "../ui/notices";
import type { Findable } from "./use-survey";

export function Sightings({ survey: { sightings, read, refusals } }: { survey: Survey<Findable> }): ReactNode {
  const files = listWords(read);
  const tellsDirect = sightings.some(({ direct }) => direct);
  return (
    <>
      {refusals.map(({ name, why }, place) => (
        <Notice key={place}>
          <strong>Could not read {name}.</strong> {why}
        </Notice>
      ))}
      {read.length > 0 && !sightings.length && (
        <Notice>
          <strong>No framework found in {files}.</strong> If yours is in the table below, pick it there.
        </Notice>
      )}
      {sightings.length > 0 && (
        <div className="bg-wash border-ink mb-3 border-l-2 px-3 py-2 text-sm">
          <strong>
            Found {count(sightings.length, "framework")} in {files}.
          </strong>
          <ul className="mt-1 space-y-1.5">
            {sightings.map(({ framework: { slug, name }, direct, versions, why }) => (
              <li key={slug} className="flex flex-wrap gap-x-4 gap-y-1">
                {(versions.length ? versions : [null]).map((version) => (
                  <a key={version} className="link font-semibold" href={href(routes.harden(slug, { v: version }))}>
                    {version ? `${name} ${version}` : `${name}, without a version`}
                  </a>
                ))}
                {tellsDirect && !direct && <span className="text-muted">Probably brought by another package.</span>}
                {why && <span className="text-muted">{sentence(why)}</span>}
              </li>
            ))}
          </ul>
        </div>
      )}
    </>
  );
}
