/** What a generated assessment has of other releases, so that its pages weigh what real ones do. */
import { findingsOf } from "../lib/model/assessment";
import { differ, type History } from "../lib/model/history";
import type { Minimum } from "../lib/model/minimum";
import type { MinimumsFile } from "../lib/model/minimums-file";
import { seenIn, type LabRecord, type PlainRecord } from "../lib/model/record";
import type { Assessment } from "../lib/model/schema";

/** The record's own observations on each release of a bundled history, turning where that one turned. */
export function pastRecords(record: LabRecord, { assessed, releases }: History): PlainRecord[] {
  const { formatVersion, package: name, date, runtime, programs, starter } = record;
  const [own, latest] = [seenIn(record), releases.find(({ version }) => version === assessed)?.seen ?? {}];
  return releases
    .filter(({ version }) => version !== assessed)
    .map(({ version, notTried, seen }) => ({
      ...{ formatVersion, package: name, version, date, runtime, programs, notTried },
      ...{ program: starter[0] ?? "", settings: "", resolvedAsOf: null, dependencies: {} },
      observations: Object.entries(seen).map(([control, then]) => ({
        control,
        plain: differ(then, latest[control] ?? then) ? then : (own[control] ?? then),
      })),
    }));
}

export function minimumsOf(assessment: Assessment): MinimumsFile {
  const entry = (id: string, setting: string | null, minimum?: Minimum): [string, Minimum & { setting: string }][] =>
    setting && minimum ? [[id, { ...minimum, setting }]] : [];
  return {
    formatVersion: 1,
    package: assessment.package ?? "",
    findings: Object.fromEntries(
      findingsOf(assessment).flatMap(({ control, enable, minimum }) => entry(control, enable, minimum)),
    ),
    riskyDefaults: Object.fromEntries(
      assessment.riskyDefaults.flatMap(({ id, fix, minimum }) => entry(id, fix, minimum)),
    ),
  };
}
