import { compareVersions, numbersOf } from "../../model/version";
import { listWords } from "../../model/wording";
import type { Choice, Clause, Entry } from "./manifest";

export interface Pin {
  version: string | null;
  /** Where it was read, or where the range stands. */
  path: string | null;
  /** One short sentence, where `version` is null. */
  why: string | null;
}

export interface Mention extends Entry {
  path: string;
}

/** What follows a file's name in a sentence. */
function saying(choice: Choice): string {
  if (choice.is === "exact") return `gives ${choice.version}`;
  return choice.is === "open" ? choice.says : `takes it from ${choice.origin}, not from a release`;
}

function unknown({ path }: Mention, rest: string): Pin {
  return { version: null, path, why: `${path} ${rest}.` };
}

function startsAs(version: string, numbers: readonly number[]): boolean {
  return numbers.every((number, place) => number === (numbersOf(version)[place] ?? 0));
}

function allows({ operator, version: bound }: Clause, version: string): boolean {
  const order = compareVersions(version, bound);
  const equal = bound.endsWith(".*") ? startsAs(version, numbersOf(bound.slice(0, -2))) : order === 0;
  const compatible = order >= 0 && startsAs(version, numbersOf(bound).slice(0, -1));
  const verdicts: Record<string, boolean> = {
    "==": equal,
    "!=": !equal,
    "~=": compatible,
    ">=": order >= 0,
    ">": order > 0,
    "<=": order <= 0,
    "<": order < 0,
  };
  return verdicts[operator] ?? true;
}

export function versionsOf(mentions: readonly Mention[]): string[] {
  const versions = mentions.flatMap(({ choice }) => (choice.is === "exact" ? [choice.version] : []));
  return [...new Set(versions)]
    .sort(compareVersions)
    .filter((version, place, sorted) => !place || compareVersions(version, sorted[place - 1] ?? ""));
}

function disagreement(one: Mention, other: Mention): Pin {
  const said = other.choice.is === "open" ? "does not allow that version" : saying(other.choice);
  return unknown(one, `${saying(one.choice)}, but ${other.path} ${said}`);
}

/** The one version that the mentions give, or why they give none. Null where there are no mentions. */
function agreed(mentions: readonly Mention[]): Pin | null {
  const elsewhere = mentions.find(({ choice }) => choice.is === "elsewhere");
  const pins = mentions.filter(({ choice }) => choice.is === "exact");
  const first = elsewhere ?? pins[0] ?? mentions[0];
  if (!first) return null;
  if (first.choice.is !== "exact") return unknown(first, saying(first.choice));
  const { version } = first.choice;
  const inFile = versionsOf(pins.filter(({ path }) => path === first.path));
  if (inFile.length > 1) return unknown(first, `gives several versions, ${listWords(inFile)}`);
  if (
    pins.every(({ conditional }) => conditional) &&
    mentions.some(({ choice, path }) => choice.is === "open" && path === first.path)
  ) {
    return unknown(first, `pins ${version} only under a marker, an extra or a group`);
  }
  const against = mentions.find(({ choice }) =>
    choice.is === "open"
      ? choice.clauses?.some((clause) => !allows(clause, version))
      : choice.is === "exact" && compareVersions(choice.version, version),
  );
  return against ? disagreement(first, against) : { version, path: first.path, why: null };
}

/** A lock beats a range. One that differs from a pin beside it is out of date, and either might be what runs. */
export function settle(declared: readonly Mention[], locked: readonly Mention[]): Pin | null {
  const pin = agreed(locked.filter((copy) => copy.package === locked[0]?.package));
  if (!pin?.version) return pin ?? agreed(declared);
  for (const copy of locked) {
    const differing = declared.find(
      (asked) => asked.package === copy.package && asked.choice.is !== "open" && !agreed([copy, asked])?.version,
    );
    if (differing) return disagreement(copy, differing);
  }
  return pin;
}
