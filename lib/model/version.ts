/** Versions as PyPI and npm spell them. Pages use this, so it needs neither ecosystem's parser. */

const VERSION = /^(\d{1,9}(?:\.\d{1,9}){0,3})((?:[-._]?[a-z]|-\d)[a-z\d.-]{0,40})?(?:\+[a-z\d.-]{1,40})?$/i;

const { compare } = new Intl.Collator("en", { numeric: true });

/** An exact version as people type it, such as "v1.6.1" or "==1.6.1", in its bare form. Null for anything else. */
export function readVersion(text: string): string | null {
  const bare = text.trim().replace(/^(===?\s*|=|v)/i, "");
  return VERSION.test(bare) && !/\.x(\.|$)/i.test(bare) ? bare : null;
}

export function numbersOf(version: string): number[] {
  return (VERSION.exec(version)?.[1] ?? "0").split(".").map(Number);
}

export function isStable(version: string): boolean {
  return /^\d+(\.\d+)*$/.test(version);
}

/** A pre-release stands before its release, and a post-release after it. 1.6 is 1.6.0. */
export function compareVersions(a: string, b: string): number {
  const [first, second] = [numbersOf(a), numbersOf(b)];
  const difference = [0, 1, 2, 3].map((place) => (first[place] ?? 0) - (second[place] ?? 0)).find(Boolean);
  if (difference) return difference;
  const [one = "", other = ""] = [a, b].map((version) => VERSION.exec(version)?.[2]?.replace(/^[-._]/, ""));
  const stage = (suffix: string): number => (!suffix ? 0 : /^post/i.test(suffix) ? 1 : /^dev/i.test(suffix) ? -2 : -1);
  return stage(one) - stage(other) || compare(one, other);
}

/** "1.6" for 1.6.1. */
export function minorOf(version: string): string {
  const [major, minor = 0] = numbersOf(version);
  return `${major}.${minor}`;
}
