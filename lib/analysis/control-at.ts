/** What the lab's runs say of one control at a version, which may not itself have been run. */
import { differ, sightingsOf, type History, type ObservedRelease, type Sighting } from "../model/history";
import type { Outcome } from "../model/record";
import { compareVersions } from "../model/version";
import { changesOf, describeSeen, directionOf, DIRECTIONS, whereItTurned, type Direction } from "./changes";

type Seen = Sighting<ObservedRelease>;

export interface ControlThere {
  /** `run`: on that very release. `sides`: the nearest runs before and after it have one outcome. */
  known: "run" | "sides" | null;
  outcome: Outcome | null;
  text: string;
  /** What the probe saw there, where the assessed release did otherwise. */
  saw: string;
  /** The outcome at the assessed release, where its probe could judge. */
  assessed: Outcome | null;
  /** From the earlier of the two versions to the later. Not `certain` where it may lie outside them. */
  shift: {
    direction: Direction;
    certain: boolean;
    /** What the assessed release does, and where it turned. */
    since: string;
    /** The same, with what is known of the other version. */
    text: string;
  } | null;
}

function seenAt({ observation, release }: Seen): string {
  return `${describeSeen(observation)} at ${release.version}`;
}

/** "Did not hold on both sides" would read as if it had held on one. */
export function onSides(outcome: Outcome): string {
  return outcome === "fails" ? "on either side" : "on both sides";
}

/** The run on `version`, or else the nearest on each side that has one. */
function nearest(sightings: readonly Seen[], version: string): Seen[] {
  const order = ({ release }: Seen): number => compareVersions(release.version, version);
  const own = sightings.find((each) => order(each) === 0);
  if (own) return [own];
  return [sightings.findLast((each) => order(each) < 0), sightings.find((each) => order(each) > 0)].flatMap(
    (side) => side ?? [],
  );
}

function knowledge([first, second]: readonly Seen[], version: string): Pick<ControlThere, "known" | "text"> {
  const unknown = `Not known at ${version}.`;
  if (!first) return { known: null, text: `${unknown} No run covers it.` };
  if (!second) {
    const order = compareVersions(first.release.version, version);
    if (order === 0) return { known: "run", text: `${seenAt(first)}.` };
    return { known: null, text: `${unknown} ${seenAt(first)}, and not tried ${order > 0 ? "before" : "since"}.` };
  }
  if (!differ(first.observation, second.observation))
    return {
      known: "sides",
      text: `${describeSeen(first.observation)} ${onSides(first.observation.outcome)} of ${version}: at ${first.release.version} and at ${second.release.version}.`,
    };
  const both = `${seenAt(first)}. ${seenAt(second)}.`;
  return first.observation.outcome === second.observation.outcome
    ? { known: "sides", text: `${both} Its value at ${version} is not known.` }
    : { known: null, text: `${unknown} ${both}` };
}

export function controlAt(history: History | null, control: string, version: string): ControlThere {
  const sightings = sightingsOf(history?.releases ?? [], control);
  const sides = nearest(sightings, version);
  const { known, text } = knowledge(sides, version);
  const assessed = sightings.find(({ release }) => release.version === history?.assessed);
  const there = {
    known,
    outcome: (known && sides[0]?.observation.outcome) ?? null,
    text,
    saw: (known === "run" && sides[0]?.observation.saw) || "",
    assessed: assessed?.observation.outcome ?? null,
  };
  if (!history || !assessed) return { ...there, shift: null };

  const older = compareVersions(version, history.assessed) < 0;
  const directions = sides.map(({ observation }) =>
    older ? directionOf(observation, assessed.observation) : directionOf(assessed.observation, observation),
  );
  // A possible loss comes first in this list, so that no possible gain hides one.
  const direction = DIRECTIONS.find((each) => directions.includes(each));
  if (!direction) return { ...there, shift: null };
  const [earlier, later] = older ? [version, history.assessed] : [history.assessed, version];
  const turns = changesOf(history)
    .filter((change) => change.control === control)
    .filter(({ to }) => compareVersions(to.release.version, earlier) > 0)
    .filter(({ from }) => compareVersions(from.release.version, later) < 0);
  const now = `${seenAt(assessed)}.`;
  const turned = `It turned ${turns.map(whereItTurned).join(", and ")}.`;
  const ends = sides.includes(assessed) ? [text] : older ? [text, now] : [now, text];
  const certain = known !== null && directions.every((each) => each === direction);
  return { ...there, shift: { direction, certain, since: `${now} ${turned}`, text: [...ends, turned].join(" ") } };
}
