import { formatPackageUrl, parsePackageUrl } from "../../model/package-url";
import { readVersion } from "../../model/version";
import type { Kind } from "./kinds";

export type Origin = "a local folder" | "a git repository" | "a URL";

export interface Clause {
  operator: string;
  version: string;
}

/** What a file says of a package's version. None of it holds an address, which may carry a token. */
export type Choice =
  | { is: "exact"; version: string }
  /** `says` follows the file's name in a sentence. `clauses` are those of a Python requirement. */
  | { is: "open"; says: string; clauses?: Clause[] }
  | { is: "elsewhere"; origin: Origin };

export interface Entry {
  package: string;
  choice: Choice;
  /** True where the file tells that a project asks for the package itself. */
  direct: boolean;
  /** The other name under which npm installs it. */
  alias?: string;
  /** In a lock, the project that gets this copy, relative to the lock. Absent where the lock does not say. */
  member?: string;
  /** What a package.json asks for, which is the key of a copy in Yarn's classic lock. */
  range?: string;
  /** It applies only under a marker, or to an extra or a group. */
  conditional?: boolean;
}

export interface Contents {
  entries: Entry[];
  /** The projects that a lock covers, relative to it. */
  members?: string[];
  /** The patterns under `workspaces` in a package.json. */
  workspaces?: string[];
  /** The files that `-r` and `-c` name, relative to this one. */
  includes?: string[];
}

export interface Manifest extends Contents {
  path: string;
  kind: Kind;
}

export type Wanted = ReadonlySet<string>;

/** Null for what cannot be a package's name. */
export function packageNamed(type: "npm" | "pypi", name: string): string | null {
  const parsed = parsePackageUrl(`pkg:${type}/${name}`);
  return parsed && !parsed.version ? formatPackageUrl(parsed) : null;
}

export function exactly(text: string): Choice {
  const version = readVersion(text);
  return version ? { is: "exact", version } : { is: "open", says: "gives no version that can be read" };
}

export function withinRange(range: string): Extract<Choice, { is: "open" }> {
  if (/^[*x]?$/i.test(range)) return { is: "open", says: "names it without a version" };
  const quotable = /^[\w\s.,*+!<>=~^|-]{1,60}$/.test(range);
  return { is: "open", says: quotable ? `gives only a range, ${range}` : "gives only a range" };
}

export function takenFrom(origin: Origin): Choice {
  return { is: "elsewhere", origin };
}
