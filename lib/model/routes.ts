/** The site's addresses, without its base path. They are public: add to them, never rename them. */

/** Null leaves a key out. An empty list is written, since "none" is not the same as "not said". */
export type QueryValues = Record<string, string | readonly string[] | null>;

export function queryString(values: QueryValues, base = ""): string {
  const query = new URLSearchParams(base);
  for (const [key, value] of Object.entries(values)) {
    if (value === null) query.delete(key);
    else query.set(key, typeof value === "string" ? value : value.join(","));
  }
  const text = query.toString().replaceAll("%2C", ",");
  return text && `?${text}`;
}

export const QUERY_KEYS = [
  ..."f dim q rating partial diff cell scenario need from to use done lang sort rows by pick std v".split(" "),
  ..."control direction".split(" "),
];

export const routes = {
  compare: (values: QueryValues = {}): string => `/compare/${queryString(values)}`,
  choose: (values: QueryValues = {}): string => `/choose/${queryString(values)}`,
  changes: (values: QueryValues = {}): string => `/changes/${queryString(values)}`,
  feed: (): string => "/changes/feed.xml",
  switch: (values: QueryValues = {}): string => `/switch/${queryString(values)}`,
  standards: (values: QueryValues = {}): string => `/standards/${queryString(values)}`,
  requirement: (id: string, values: QueryValues = {}): string =>
    `/standards/${queryString(values)}#${requirementAnchor(id)}`,
  dimension: (id: string): string => `/dimensions/${id}/`,
  /** `place` is a dimension, control or risky default on the page. */
  framework: (slug: string, place?: string, values: QueryValues = {}): string =>
    `/frameworks/${slug}/${queryString(values)}${place ? `#${place}` : ""}`,
  frameworkFile: (slug: string, file: "report.pdf" | "data.json" | "og.png"): string => `/frameworks/${slug}/${file}`,
  starter: (slug: string): string => `/frameworks/${slug}/starter/`,
  harden: (slug: string, values: QueryValues = {}): string => `/frameworks/${slug}/harden/${queryString(values)}`,
};

/** A risky default's id may equal a dimension's, so its anchor has a prefix. */
export function riskAnchor(id: string): string {
  return `risk-${id}`;
}

/** `asi01`, `llm01-2026`, `aml-m0029`. */
export function requirementAnchor(id: string): string {
  return id.toLowerCase().replace(/\W/g, "-");
}
