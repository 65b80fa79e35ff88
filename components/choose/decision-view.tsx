import type { ReactNode } from "react";
import { runnerUp, type Fit } from "@/lib/analysis/fit";
import { routes } from "@/lib/model/routes";
import { href } from "../site/address";
import { TRYING_AGAIN, useLoaded } from "../site/load";
import { useDetails } from "../site/use-details";
import { shareAddress, updateQuery } from "../site/use-query";
import { Toolbar } from "../ui/menu";
import { Notices } from "../ui/notices";
import { Share } from "../ui/share";
import type { ViewProps } from "./ranking-view";
import type * as Recorder from "./recorder";

const loadRecorder = (): Promise<typeof Recorder> => import("./recorder");

/** Only an address with `pick` leads here, so it is never part of the exported HTML. */
export function DecisionView({
  choice,
  view,
  fits,
  outline,
  keys,
  pinned,
  filters,
}: ViewProps & { choice: Fit }): ReactNode {
  const { slug } = choice.framework;
  const other = runnerUp(fits, slug);
  const compared = other ? [choice, other] : [choice];
  const loaded = useDetails(compared.map(({ framework }) => framework.slug));
  const { value: recorder, failed } = useLoaded(loadRecorder);
  const [first, second] = compared.flatMap((fit) =>
    loaded.details
      .filter((assessment) => assessment.slug === fit.framework.slug)
      .map((assessment) => ({ fit, assessment })),
  );
  // There is no partial record: without its details it would show no condition and no risk, and could still be signed.
  const decision =
    first && loaded.details.length === compared.length && recorder?.decisionOn(first, second, fits, view, outline);
  const address = shareAddress(pinned);
  const sheet = decision && recorder?.decisionSheet(decision, address);
  const plan = href(routes.harden(slug, view.keys));
  return (
    <section aria-busy={!loaded.settled || !(recorder || failed)}>
      <div className="ruled print:hidden">
        <p className="mb-2 flex flex-wrap justify-between gap-x-6 text-sm *:py-1">
          <a className="link" href={href(routes.choose(keys))}>
            Back to the ranking
          </a>
          <a className="link" href={plan}>
            Hardening plan<span className="sr-only"> for {choice.framework.name}</span>
          </a>
        </p>
        <Toolbar>
          <select
            className="field"
            aria-label="Decision record for"
            value={slug}
            onChange={({ target }) => updateQuery({ pick: target.value })}
          >
            {fits.map(({ framework, rank }) => (
              <option key={framework.slug} value={framework.slug}>
                {rank}. {framework.name}
              </option>
            ))}
          </select>
          {filters}
          <button type="button" className="button" disabled={!sheet} onClick={() => print()}>
            Print
          </button>
          {decision && sheet && (
            <Share
              pinned={pinned}
              exports={{
                file: `decision-${slug}`,
                markdown: (write, link) => write.decisionMarkdown(sheet, link, location.origin + plan),
                csv: (write, link) => write.decisionTable(decision, link),
              }}
            />
          )}
        </Toolbar>
      </div>
      <div className={sheet ? "print:hidden" : undefined}>
        <Notices
          notices={[
            ...view.notices,
            ...loaded.notices,
            ...(failed ? [`The record could not be loaded. ${TRYING_AGAIN}`] : []),
          ]}
        />
      </div>
      {recorder && sheet ? (
        <recorder.DecisionRecord sheet={sheet} address={address} />
      ) : (
        <p className="text-muted py-6">The decision record will appear once its details have loaded.</p>
      )}
    </section>
  );
}
