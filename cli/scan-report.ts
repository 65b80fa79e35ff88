/** A scan's results for a terminal: the few things to do first, and a link to the rest. */
import path from "node:path";
import { isOpen, SCAN_STATUSES, type FrameworkScan, type Scan, type ScanResult } from "../lib/model/scan";
import { count } from "../lib/model/wording";

interface View {
  folder: string;
  all: boolean;
  /** The links lead to a site that the reader must serve. */
  local: boolean;
}

const FIRST_THINGS = 5;
const FIRST_THINGS_AMONG_MANY = 2;
const MANY = 3;
const PLACES = 3;

/** Results that say the same thing of several places. */
function grouped(results: readonly ScanResult[]): [ScanResult, ...ScanResult[]][] {
  const groups = new Map<string, [ScanResult, ...ScanResult[]]>();
  for (const result of results) {
    const key = [result.id, result.status, result.note, result.fix].join("\n");
    if (!groups.get(key)?.push(result)) groups.set(key, [result]);
  }
  return [...groups.values()];
}

function groupLines(group: [ScanResult, ...ScanResult[]], lead: string, { folder, all }: View): string[] {
  const [{ id, title, status, severity, note, fix, link }] = group;
  const places = [...new Set(group.map((each) => `${path.join(folder, each.path)}:${each.line}`))];
  const shown = all ? places : places.slice(0, PLACES);
  const more = places.length > shown.length ? [`and ${places.length - shown.length} more`] : [];
  const details = [...shown, ...more, note, ...(status === "set" ? [] : [fix && `Fix: ${fix}`, link])];
  return [
    `  ${lead} ${title} (${id}: ${status}, ${severity})`,
    ...details.flatMap((line) => (line ? `     ${line}` : [])),
  ];
}

function tally({ results, unscanned }: FrameworkScan): string {
  const counts = SCAN_STATUSES.flatMap((status) => {
    const amount = results.filter((each) => each.status === status).length;
    return amount ? `${amount} ${status}` : [];
  });
  const old = results.filter((each) => each.new === false).length;
  return [
    results.length && `${count(results.length, "result")}: ${counts.join(", ")}.`,
    old && `The baseline holds ${old}.`,
    unscanned.length && `The scan says nothing of the plan's other ${count(unscanned.length, "item")}.`,
  ]
    .filter(Boolean)
    .join(" ");
}

function frameworkLines(scan: FrameworkScan, most: number, view: View): string[] {
  const { name, version, pinnedIn, project, features, results, notes, link } = scan;
  const open = grouped(results.filter((each) => isOpen(each) && each.new !== false));
  // One setting is one thing to do, however many items it serves, and a control says again what its risks have.
  const repeats = (own: ScanResult, other: ScanResult): boolean =>
    other.control === own.id || (other.fix !== null && other.fix === own.fix);
  const first = open
    .sort(([a], [b]) => Number(b.severity === "high") - Number(a.severity === "high"))
    .filter(([own], index) => !open.slice(0, index).some(([other]) => repeats(own, other)))
    .slice(0, most);
  const pinned = version ? `${version}, from ${path.join(view.folder, pinnedIn ?? "")}` : "at no exact version";
  return [
    `${name} ${pinned}${project && !pinnedIn?.startsWith(`${project}/`) ? `, in ${path.join(view.folder, project)}` : ""}`,
    `  Features in use: ${features.length ? features.join(", ") : "none seen"}.`,
    ...notes.map((note) => `  ${note}`),
    ...(view.all
      ? grouped(results).flatMap((group) => ["", ...groupLines(group, " -", view)])
      : first.flatMap((group, index) => ["", ...groupLines(group, `${index + 1}.`, view)])),
    "",
    `  ${tally(scan)}`,
    `  Your plan: ${link}`,
    "",
  ];
}

export function scanLines({ frameworks, files }: Scan, view: View): string[] {
  if (!frameworks.length) return [];
  const most = frameworks.length > MANY ? FIRST_THINGS_AMONG_MANY : FIRST_THINGS;
  const hints = [
    !view.all && "--all lists every result.",
    view.local && "The links open while `bydefault serve` runs.",
  ];
  return [
    ...frameworks.flatMap((each) => frameworkLines(each, most, view)),
    [`Read ${count(files, "source file")}, and ran none.`, ...hints.filter(Boolean)].join(" "),
  ];
}
