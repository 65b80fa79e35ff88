"use client";

/** The parts of a framework's page that follow `v`. The rest is rendered once, for the assessed version. */
import { createContext, use, useMemo, type ReactNode } from "react";
import {
  controlLine,
  describeRatings,
  riskLine,
  versionView,
  YOUR_VERSION,
  type Versions,
  type VersionView,
} from "@/lib/analysis/at-version";
import { fact } from "@/lib/model/fact";
import { updateQuery, useQuery } from "../site/use-query";
import { FactList } from "../ui/facts";
import { Notices } from "../ui/notices";
import { KnownThere } from "./known-there";
import { Upgrade } from "./upgrade";

const View = createContext<VersionView>({ version: null, notices: [], answer: null });

export function YourVersion({ versions, children }: { versions: Versions; children: ReactNode }): ReactNode {
  const search = useQuery();
  const view = useMemo(() => versionView(search, versions), [search, versions]);
  return <View value={view}>{children}</View>;
}

/** Follows whatever is true of the assessed version alone, while the reader asks about another. */
export function OfAssessed({ word = "at" }: { word?: string }): ReactNode {
  const { answer } = use(View);
  return answer && ` ${word} ${answer.assessed}`;
}

/** Heads text of the assessment, whose "this version" is not the reader's. */
export function AssessedLabel(): ReactNode {
  const { answer } = use(View);
  return answer && <p className="label">At {answer.assessed}</p>;
}

export function YouRun(): ReactNode {
  const { answer } = use(View);
  return answer && `You run ${answer.version} · ratings of `;
}

export function VersionOpening({ slug }: { slug: string }): ReactNode {
  const { answer, notices } = use(View);
  return (
    <>
      <Notices notices={notices} />
      <p role="status" className="sr-only">
        {answer && `Showing what is known of ${answer.version}.`}
      </p>
      {answer && (
        <>
          <div className="glance">
            <KnownThere slug={slug} answer={answer} />
            <Upgrade slug={slug} answer={answer} />
          </div>
          <p className="bg-wash border-ink mb-6 border-l-2 px-3 py-2 text-sm">
            <strong>The rest of this page is the assessment.</strong> {describeRatings(answer)} Each entry says what is
            known of yours.{" "}
            <button type="button" className="link print:hidden" onClick={() => updateQuery({ v: null })}>
              Show the assessment alone
            </button>
          </p>
        </>
      )}
    </>
  );
}

/** Heads an entry. `risk` is the anchor of a risky default, whose `control` may be none. */
export function EntryThere({ control, risk }: { control: string | null; risk?: string }): ReactNode {
  const { answer } = use(View);
  if (!answer) return null;
  const there = answer.controls.find(({ id }) => id === control);
  const setting = answer.settings.find(({ place }) => place === (risk ?? control));
  return (
    <>
      <div className="bg-wash mb-2 flow-root px-3 pb-2">
        <FactList
          facts={[
            ...fact(YOUR_VERSION, risk || !there ? riskLine(answer, control) : controlLine(there)),
            ...fact(risk ? "Its fix" : "Its setting", setting?.text ?? null),
          ]}
        />
      </div>
      <AssessedLabel />
    </>
  );
}
