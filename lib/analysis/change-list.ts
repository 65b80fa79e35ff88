/** Every framework's changes in one list, as the page, the feed and the data file give them. */
import type { History, ObservedRelease, Sighting } from "../model/history";
import { codeMarkup } from "../model/inline";
import type { Observation } from "../model/record";
import { compareVersions } from "../model/version";
import { formatDate, listWords } from "../model/wording";
import { changesOf, DIRECTIONS, repeatCommand, whereItTurned, type Change, type Direction } from "./changes";

export interface Side extends Observation, Pick<ObservedRelease, "version" | "released" | "ran" | "variant"> {
  /** The command that repeats the observation. */
  repeat: string;
}

export interface ListedChange {
  framework: string;
  control: string;
  /** The day of `to`. Unless it is `exact`, the change may be older. */
  released: string | null;
  direction: Direction;
  exact: boolean;
  /** "at 1.4.0", or "after 1.2.3, by 1.4.0" */
  where: string;
  /** The same of the control's next change, or null where none was seen. */
  changedAgain: string | null;
  /** Whether `to` is newer than the assessed release, so that nobody has read its source. */
  unread: boolean;
  from: Side;
  to: Side;
}

export const CHANGES_TITLE = "Changes in defaults";

export const CHANGES_DESCRIPTION =
  "What became safer and less safe between releases, as seen by running each framework's quickstart on them.";

export const DEPENDENCY_CAVEAT =
  "A past release is run with its dependencies as of its day, where the index allows, so a change may lie in one of them.";

function listed(history: History, change: Change, later: readonly Change[]): ListedChange {
  const { control, direction, exact } = change;
  const side = ({ release, observation }: Sighting<ObservedRelease>): Side => {
    const { version, released, ran, variant } = release;
    return { version, ...observation, released, ran, variant, repeat: repeatCommand(history, version, control) };
  };
  const [from, to] = [side(change.from), side(change.to)];
  const next = later.find((other) => other.control === control);
  return {
    ...{ framework: history.slug, control, released: to.released, direction, exact },
    where: whereItTurned(change),
    changedAgain: next ? whereItTurned(next) : null,
    unread: compareVersions(to.version, history.assessed) > 0,
    ...{ from, to },
  };
}

/** Newest first, and those without a day last. Within a release, what became less safe comes first. */
export function listChanges(histories: readonly History[]): ListedChange[] {
  return histories
    .flatMap((history) => changesOf(history).map((change, index, all) => listed(history, change, all.slice(index + 1))))
    .sort(
      (a, b) =>
        (b.released ?? "").localeCompare(a.released ?? "", "en") ||
        a.framework.localeCompare(b.framework, "en") ||
        compareVersions(b.to.version, a.to.version) ||
        DIRECTIONS.indexOf(a.direction) - DIRECTIONS.indexOf(b.direction) ||
        a.control.localeCompare(b.control, "en"),
    );
}

/** `avocet.step-cap.2.40.1` */
export function changeAnchor({ framework, control, to }: ListedChange): string {
  return `${framework}.${control}.${to.version}`.replace(/[^\w.-]/g, "_");
}

/** "on 2 Jul 2026", or "by 2 Jul 2026" where the release that made the change is not known. */
export function whenItTurned({ released, exact }: ListedChange): string {
  return released ? `${exact ? "on" : "by"} ${formatDate(released)}` : "on an unknown date";
}

/** "2.40.1, 2 Jul 2026" */
export function describeRelease({ version, released }: Pick<Side, "version" | "released">): string {
  return released ? `${version}, ${formatDate(released)}` : version;
}

/** What a reader must know before relying on a change, each as a sentence of inline markup. */
export function caveatsOf({ from, to, changedAgain, unread }: ListedChange): string[] {
  const variants = [from, to].flatMap(({ version, variant }) => (variant ? `\`${variant}\` at ${version}` : []));
  const backported = from.released && to.released && from.released > to.released;
  return [
    backported &&
      `${from.version} came out after ${to.version}, on an older line, so the change may have been made there and not here.`,
    changedAgain && `It changed again ${changedAgain}.`,
    unread && `${to.version} is newer than the assessed release: it was run, but not read.`,
    from.variant !== to.variant && `The two sides ran different programs: a variant stood in, ${listWords(variants)}.`,
  ].flatMap((caveat) => caveat || []);
}

/** The command that repeats a side, and the variant that it runs, as inline markup. */
export function describeRepeat({ repeat, variant }: Side): string {
  return codeMarkup(repeat) + (variant ? ` (runs ${variant})` : "");
}
