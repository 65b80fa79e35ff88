import { Fragment, type ReactNode } from "react";
import type { VersionAnswer } from "@/lib/analysis/at-version";
import { missingLead, NONE_SEEN, upgradeOf, type Difference } from "@/lib/analysis/upgrade";
import { routes } from "@/lib/model/routes";
import { VersionLink } from "./version-link";

interface PlacesProps {
  slug: string;
  places: readonly Omit<Difference, "text">[];
}

/** Links to parts of a framework's page, in a run of text. */
export function Places({ slug, places }: PlacesProps): ReactNode {
  return places.map(({ place, title }, index) => (
    <Fragment key={place}>
      {index > 0 && "; "}
      <VersionLink className="link" route={routes.framework(slug)} place={place}>
        {title}
      </VersionLink>
    </Fragment>
  ));
}

export function Upgrade({ slug, answer }: { slug: string; answer: VersionAnswer }): ReactNode {
  const { title, groups, missing, caveat } = upgradeOf(answer);
  return (
    <section aria-labelledby="upgrade" className="ruled">
      <h2 id="upgrade">{title}</h2>
      <dl className="facts gap-y-2">
        {groups.map(({ title, entries }) => (
          <Fragment key={title}>
            <dt>{title}</dt>
            {entries.map((entry) => (
              <dd key={entry.place} className="sm:col-start-2">
                <strong>
                  <Places slug={slug} places={[entry]} />
                </strong>
                . {entry.text}
              </dd>
            ))}
            {!entries.length && <dd className="text-muted">{NONE_SEEN}</dd>}
          </Fragment>
        ))}
        {missing.length > 0 && (
          <>
            <dt>Settings</dt>
            <dd>
              {missingLead(answer)} <Places slug={slug} places={missing} />.
            </dd>
          </>
        )}
      </dl>
      <p className="text-muted mt-2 text-sm">{caveat}</p>
    </section>
  );
}
