/** Puts a framework's records in the order of its releases. */
import path from "node:path";
import type { History } from "./model/history";
import { seenIn, type LabRecord, type PlainRecord } from "./model/record";
import { compareVersions, numbersOf } from "./model/version";

/** A mirror may leave releases out of its list, so a number that is skipped counts as a release. */
function follows(earlier: string, later: string, listed: readonly string[]): boolean {
  const [before, after] = [numbersOf(earlier), numbersOf(later)];
  const raised = after.findIndex((number, place) => number !== (before[place] ?? 0));
  const next = after[raised] === (before[raised] ?? 0) + 1 && !after.slice(raised + 1).some(Boolean);
  return next && listed[listed.indexOf(later) - 1] === earlier;
}

/** `days` holds the day of each release in the package's index. */
export function historyOf(
  { slug, version: assessed, released }: { slug: string; version: string; released: string | null },
  records: readonly (LabRecord | PlainRecord)[],
  days: Record<string, string> = {},
): History {
  const listed = Object.keys(days).sort(compareVersions);
  const releases = records
    .toSorted((a, b) => compareVersions(a.version, b.version))
    .map((record, index, all) => {
      const { version } = record;
      const earlier = all[index - 1]?.version;
      const program = "program" in record ? path.posix.parse(record.program) : null;
      return {
        version,
        released: (version === assessed ? released : null) ?? days[version] ?? null,
        ran: record.date,
        variant: program && program.name !== "plain" ? program.base : null,
        adjacent: earlier !== undefined && follows(earlier, version, listed),
        notTried: "notTried" in record ? record.notTried : null,
        seen: seenIn(record),
      };
    });
  return { slug, assessed, releases };
}
