import { FORMAT_VERSION } from "../model/limits";
import { quote, type Report } from "../model/problem";
import type { Details } from "../model/schema";
import { readDate } from "./dates";
import { expectOneOf, toId } from "./spelling";

type Reader = (value: string, line: number, report: Report) => string | null;

const readText: Reader = (value) => value;

export const readCommit: Reader = (value, line, report) => {
  if (/^[0-9a-f]{7,64}$/i.test(value)) return value.toLowerCase();
  report(line, `the commit ${quote(value)}`, "a hash of 7 or more hexadecimal digits");
  return null;
};

/** This address becomes a link, and the stem of every evidence link, so it can only be a web address. */
const readRepository: Reader = (value, line, report) => {
  const address = value.replace(/^git@([\w.-]+):/, "https://$1/").replace(/^(?=[\w-]+(\.[\w-]+)+\/)/, "https://");
  const url = URL.canParse(address) ? new URL(address) : null;
  if (url && /^https?:$/.test(url.protocol) && !url.username && !url.password) {
    return (
      url.origin +
      url.pathname
        .split("/")
        .filter(Boolean)
        .map((part) => `/${part}`)
        .join("")
        .replace(/(\.git)+$/, "")
    );
  }
  const found = url?.password ? "a repository address with a password" : `the repository ${quote(value)}`;
  report(line, found, "an http or https address without credentials");
  return null;
};

/** Front matter keys, in the order in which they are written. */
export const DETAIL_KEYS: Record<string, [keyof Details, Reader]> = {
  name: ["name", readText],
  repository: ["repository", readRepository],
  language: ["language", readText],
  licence: ["licence", readText],
  package: ["package", readText],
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
}

export function readDetails(entries: readonly Entry[], report: Report): Partial<Details> {
  const details: Partial<Details> = {};
  const known = new Map(Object.entries(DETAIL_KEYS));
  for (const { key, value, line } of entries) {
    const name = OTHER_SPELLINGS.get(toId(key)) ?? toId(key);
    const [field, read] = known.get(name) ?? [];
    if (name === "format") {
      if (Number(value) !== FORMAT_VERSION) report(line, `the format ${quote(value)}`, `format ${FORMAT_VERSION}`);
    } else if (!field || !read) {
      report(line, `the key ${quote(key)}`, expectOneOf(key, ["format", ...known.keys()], "a known key"));
    } else if (field in details) {
      report(line, `a second ${name}`, "each key once");
    } else if (value) {
      const result = read(value, line, report);
      if (result !== null) details[field] = result;
    }
  }
  return details;
}
