import { FORMAT_VERSION } from "../model/limits";
import { assessedRelease, formatPackageUrl, parsePackageUrl } from "../model/package-url";
import { quote, type Report } from "../model/problem";
import type { Details } from "../model/schema";
import { readDate } from "./dates";
import { expectOneOf, nearest, toId } from "./spelling";

type Reader = (value: string, line: number, report: Report, warn?: Report) => string | null;

const readText: Reader = (value) => value;

export const readCommit: Reader = (value, line, report) => {
  if (/^[0-9a-f]{7,64}$/i.test(value)) return value.toLowerCase();
  report(line, `the commit ${quote(value)}`, "a hash of 7 or more hexadecimal digits");
  return null;
};

/** An address becomes a link, and the stem of every evidence link, so it can only be a web address. */
function readAddress(kind: string, value: string, line: number, report: Report): string | null {
  const address = value.replace(/^git@([\w.-]+):/, "https://$1/").replace(/^(?=[\w-]+(\.[\w-]+)+\/)/, "https://");
  const url = URL.canParse(address) ? new URL(address) : null;
  if (url && /^https?:$/.test(url.protocol) && !url.username && !url.password) {
    return [url.origin, ...url.pathname.split("/").filter(Boolean)].join("/");
  }
  const found = url?.password ? `a ${kind} address with a password` : `the ${kind} ${quote(value)}`;
  report(line, found, "an http or https address without credentials");
  return null;
}

/** The address of a branch, folder or file stands for its repository, or no evidence link would lead anywhere. */
const readRepository: Reader = (value, line, report, warn) => {
  const address = readAddress("repository", value, line, report);
  const [, root = address, folder] =
    /^(https?:\/(?:\/[^/]+){3,}?)(?:\/-)?\/(?:tree|blob)\/[^/]+(\/.+)?$/.exec(address ?? "") ?? [];
  if (folder)
    warn?.(
      line,
      `${quote(folder.slice(1))} in the repository's address`,
      `${root}, from which the paths of evidence start`,
    );
  return root?.replace(/(\.git)+$/, "") ?? null;
};

const readPackage: Reader = (value, line, report) => {
  const url = parsePackageUrl(value);
  if (url && !url.version) return formatPackageUrl(url);
  report(line, `the package ${quote(value)}`, "a package URL without a version, such as pkg:pypi/name or pkg:npm/name");
  return null;
};

export const readRelease: Reader = (value, line, report) => {
  const url = parsePackageUrl(value);
  if (url?.version) return formatPackageUrl(url);
  report(line, `the release ${quote(value)}`, "a package URL with a version, such as pkg:pypi/name@1.2.3");
  return null;
};

function readSources(entries: readonly Entry[], report: Report): Details["sources"] {
  const sources = new Map<string, string>();
  for (const { key, value, line } of entries) {
    const [release, address] = [readRelease(key, line, report), readAddress("source", value, line, report)];
    if (release && sources.has(release)) report(line, `a second source for ${release}`, "each release once");
    else if (release && address) sources.set(release, address);
  }
  return sources.size ? Object.fromEntries(sources) : null;
}

/** The front matter keys that hold text, in the order in which they are written. */
export const DETAIL_KEYS: Record<string, [Exclude<keyof Details, "sources">, Reader]> = {
  name: ["name", readText],
  repository: ["repository", readRepository],
  language: ["language", readText],
  licence: ["licence", readText],
  package: ["package", readPackage],
  version: ["version", readText],
  released: ["released", readDate],
  commit: ["commit", readCommit],
  "source-date": ["sourceDate", readDate],
  "earlier-commit": ["earlierCommit", readCommit],
  "earlier-version": ["earlierVersion", readText],
  assessed: ["assessed", readDate],
  configuration: ["configuration", readText],
  assessor: ["assessor", readText],
  credit: ["credit", readText],
};

const OTHER_SPELLINGS = new Map([
  ["license", "licence"],
  ["repo", "repository"],
  ["title", "name"],
  ["date", "assessed"],
]);

export interface Entry {
  key: string;
  value: string;
  line: number;
  /** The `key: value` lines that are indented under it. */
  entries?: Entry[];
  /** It holds a list, a tag or a deeper mapping. */
  complex?: boolean;
}

const KEYS = ["format", ...Object.keys(DETAIL_KEYS), "sources"];

/** The entries with a key of ours or a slip for one. `title` and `date` are ours only where `name` and `assessed` lack. */
export function ourEntries<T extends Entry>(entries: readonly T[]): T[] {
  const keys = new Set(entries.map(({ key }) => toId(key)));
  return entries.filter(({ key }) => {
    const meant = OTHER_SPELLINGS.get(toId(key));
    return meant ? !keys.has(meant) : nearest(key, KEYS);
  });
}

export function readDetails(entries: readonly Entry[], report: Report, warn: Report): Partial<Details> {
  const details: Partial<Details> = {};
  const known = new Map(Object.entries(DETAIL_KEYS));
  for (const { key, value, line, entries: under, complex } of entries) {
    const name = OTHER_SPELLINGS.get(toId(key)) ?? toId(key);
    const [field, read] = known.get(name) ?? [];
    if (complex || under?.some((entry) => entry.complex) || (under && name !== "sources")) {
      const expected = name === "sources" ? "indented lines of `release: address`" : "plain text";
      report(line, `a list, mapping or tag under ${quote(key)}`, expected);
    } else if (name === "sources") {
      if (name in details) report(line, `a second ${name}`, "each key once");
      if (value) report(line, `the sources ${quote(value)}`, "indented lines of `pkg:pypi/name@1.2.3: https://…`");
      details.sources = readSources(under ?? [], report);
    } else if (name === "format") {
      if (Number(value) !== FORMAT_VERSION) report(line, `the format ${quote(value)}`, `format ${FORMAT_VERSION}`);
    } else if (!field || !read) {
      report(line, `the key ${quote(key)}`, expectOneOf(key, KEYS, "a known key"));
    } else if (field in details) {
      report(line, `a second ${name}`, "each key once");
    } else if (value) {
      const result = read(value, line, report, warn);
      if (result !== null) details[field] = result;
    }
  }
  const { package: named = null, version = null, commit } = details;
  if (named && version && !commit && !assessedRelease({ package: named, version })) {
    const line = entries.find(({ key }) => toId(key) === "version")?.line ?? 1;
    report(line, `the version ${quote(version)}`, "the package's version as it was published, such as 1.2.3");
  }
  return details;
}
