/** What /changes/ shows under an address. */
import type { Named } from "../model/facts";
import { count, formatNumber, listWords } from "../model/wording";
import { coverageOf, type Coverage, type Runs } from "./change-coverage";
import type { ListedChange } from "./change-list";
import { DIRECTIONS, type Direction } from "./changes";
import { Query, slugsOf } from "./query";
import type { Summary } from "./rating-index";

export interface ChangesData {
  changes: ListedChange[];
  runs: Runs[];
}

export interface ChangesView {
  frameworks: Summary[];
  /** Null for all. */
  controls: string[] | null;
  direction: Direction | null;
  /** Of these frameworks and controls, whichever way they went. */
  matching: ListedChange[];
  shown: ListedChange[];
  /** The frameworks in which something was compared. */
  covered: (Coverage & { framework: Summary })[];
  notTried: (Pick<Runs, "notTried"> & { framework: Summary })[];
  answer: string;
  /** Sentences on what was asked for, and is not known. */
  unknown: string[];
  notices: string[];
}

const MOST_NAMED = 6;

function someOf(named: readonly { name: string }[]): string {
  const names = named.map(({ name }) => name);
  const rest = names.length - MOST_NAMED + 1;
  return listWords(rest > 1 ? [...names.slice(0, MOST_NAMED - 1), count(rest, "other")] : names, "or");
}

function describeChanges(changes: readonly ListedChange[], covered: ChangesView["covered"]): string {
  const [first, second] = covered;
  if (!first) return "No two releases were compared, so no change is known.";
  const releases = count(covered.flatMap((each) => each.releases).length, "release");
  const among = `${releases} of ${second ? count(covered.length, "framework") : first.framework.name}`;
  if (!changes.length) return `No change was seen across ${among}.`;
  const going = (way: Direction): number => changes.filter(({ direction }) => direction === way).length;
  const ways = [
    `${formatNumber(going("less-safe"))} less safe`,
    `${formatNumber(going("safer"))} safer`,
    ...(going("different") ? [`${formatNumber(going("different"))} only different`] : []),
  ];
  return `${count(changes.length, "change")} seen across ${among}: ${listWords(ways)}.`;
}

export function changesView(
  search: string,
  all: readonly Summary[],
  allControls: readonly Named[],
  { changes, runs }: ChangesData,
): ChangesView {
  const query = new Query(search);
  const frameworks = query.chosen(all) ?? [...all];
  const ids = allControls.map(({ id }) => id);
  const named = query.list("control", ids, "control");
  const controls = named?.length ? named : null;
  const direction = query.one("direction", DIRECTIONS, "direction");

  const slugs = new Set(slugsOf(frameworks));
  const matching = changes.filter(
    ({ framework, control }) => slugs.has(framework) && (controls?.includes(control) ?? true),
  );
  const runsBySlug = new Map(runs.map((each) => [each.slug, each]));
  const coverage = frameworks.map((framework) => {
    const own = runsBySlug.get(framework.slug);
    return { framework, notTried: own?.notTried ?? [], ...coverageOf(own, controls) };
  });
  const covered = coverage.filter(({ releases }) => releases.length);
  const otherFrameworks = coverage.filter(({ releases }) => !releases.length).map(({ framework }) => framework);
  const otherControls = allControls.filter(
    ({ id }) => controls?.includes(id) && !covered.some((each) => each.controls.includes(id)),
  );
  const scope = !controls ? "" : controls.length > 1 ? " for these controls" : " for this control";
  const unknown = [
    otherFrameworks.length > 0 && `No two releases of ${someOf(otherFrameworks)} were compared${scope}.`,
    otherControls.length > 0 && `No two releases were compared for ${someOf(otherControls)}.`,
  ];
  return {
    ...{ frameworks, controls, direction, matching, covered },
    shown: matching.filter((change) => !direction || change.direction === direction),
    notTried: coverage.filter(({ notTried }) => notTried.length),
    answer: describeChanges(matching, covered),
    unknown: covered.length ? unknown.filter((text) => text !== false) : [],
    notices: query.notices,
  };
}
