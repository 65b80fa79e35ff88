import {
  type Choice,
  type Clause,
  type Entry,
  exactly,
  type Origin,
  packageNamed,
  takenFrom,
  type Wanted,
  withinRange,
} from "../manifest";
import { Unreadable } from "../unreadable";

const NAME = /^([a-z\d][\w.-]*)\s*(?:\[[^\]]*\]\s*)?(?:$|(@)|[(;<>]|[=!~]=)/i;

const MOST_ENTRIES = 500;

/** Each one costs the parser most of a millisecond, so a file within the size limit could take it half an hour. */
export function checkCount(entries: readonly Entry[]): void {
  if (entries.length > MOST_ENTRIES) throw new Unreadable(`The file names frameworks over ${MOST_ENTRIES} times.`);
}

export function isRequirement(line: string): boolean {
  return NAME.test(line);
}

export function originOfAddress(address: string): Origin {
  if (/^git[+@:]/.test(address)) return "a git repository";
  return /^(?!file:)[a-z+]+:\/\//i.test(address) ? "a URL" : "a local folder";
}

function chosen(clauses: Clause[]): Choice {
  const pin = clauses.find(({ operator, version }) => operator === "==" && !version.includes("*"));
  if (pin) return exactly(pin.version);
  return { ...withinRange(clauses.map(({ operator, version }) => operator + version).join(",")), clauses };
}

/**
 * A requirement as in PEP 508, or null if it is for a package that does not matter. The parser is slow to load
 * and to run, so it sees only those that do. `place` is where the line stands, for an error.
 */
export async function readRequirement(line: string, wanted: Wanted, place: string): Promise<Entry | null> {
  const [start = "", name = "", at] = NAME.exec(line) ?? /^([\w.-]+)/.exec(line) ?? [];
  const url = packageNamed("pypi", name);
  if (!url || !wanted.has(url)) return null;
  const [requirement = "", marker] = line.split(";");
  const entry = { package: url, direct: true, conditional: marker !== undefined };
  // The parser refuses three things that pip takes: `${TOKEN}` in an address, markers' older names, and `===`.
  if (at) return { ...entry, choice: takenFrom(originOfAddress(line.slice(start.length).trim())) };
  const { parsePipRequirementsLine } = await import("pip-requirements-js");
  try {
    const parsed = parsePipRequirementsLine(requirement.replace("===", "==").replace(/,\s*$/, ""));
    return { ...entry, choice: chosen(parsed?.type === "ProjectName" ? (parsed.versionSpec ?? []) : []) };
  } catch {
    throw new Unreadable(`The requirement for ${url.slice("pkg:pypi/".length)} ${place} is not valid.`);
  }
}
