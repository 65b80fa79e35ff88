// The source of the model's types. Pages import it for types only, which keeps zod out of their JavaScript.
import { z } from "zod";
import type { History } from "./history";
import { minimumSchema } from "./minimums-file";
import { RATINGS } from "./rating";
import { OUTCOMES } from "./record";
import type { Starter } from "./starter";

const id = z.string().regex(/^[a-z0-9]+(-[a-z0-9]+)*$/, "lower-case letters, digits and hyphens");
const words = z.string().min(1);
const maybe = z.string().nullable();

const controlSchema = z.strictObject({
  id,
  name: words,
  key: z.stringbool().default(false),
  feature: id.nullable().default(null),
  holds: words,
  why: words,
  test: words,
  build: words,
  rulings: z.array(words).default([]),
});

export const dimensionSchema = z.strictObject({
  id,
  name: words,
  short: words,
  question: words,
  aliases: z.array(words),
  threat: words,
  controls: z.array(controlSchema).min(1),
});

export const rubricFileSchema = z.strictObject({
  dimensions: z.array(id),
  features: z.array(z.strictObject({ id, name: words })),
  rulings: z.array(words),
  /** The title of each risky default that is known by its id. */
  risks: z.record(id, words),
});

export const scenarioSchema = z.strictObject({
  id,
  name: words,
  order: z.coerce.number(),
  description: words,
  features: z.array(id),
  needs: z.array(z.strictObject({ control: id, reason: words })).min(1),
});

const requirementSchema = z.strictObject({
  id: z.string().regex(/^[A-Za-z][\w.:-]*$/, "the standard's own id, without spaces"),
  name: words,
  /** In our words, never the standard's. */
  asks: words,
  controls: z
    .array(id)
    .refine((ids) => new Set(ids).size === ids.length, "each control once")
    .default([]),
  /** Set where the controls touch only an edge of it. */
  slight: z.stringbool().default(false),
  /** What it asks that no control rates. */
  leaves: words,
});

export const standardSchema = z.strictObject({
  id,
  name: words,
  short: words,
  order: z.coerce.number(),
  version: words,
  url: z.url({ protocol: /^https$/ }),
  credit: words,
  /** Which of its entries are listed, and what was read to map them. */
  basis: words,
  requirements: z.array(requirementSchema).min(1),
});

const provenance = {
  commit: maybe,
  /** A package URL with a version. Evidence is in a commit or in a release, never in both. */
  release: maybe,
  /** Set where a permalink leads to another repository than the assessed one. */
  repository: words.optional(),
  checked: z.boolean(),
  checkedOn: maybe,
  about: maybe,
  /** Set where `about` seems to hold a line, symbol or pattern, which nothing checks there. */
  unread: z.literal(true).optional(),
};

const evidenceSchema = z.union([
  z.object({ path: words, lines: maybe, symbol: maybe, ...provenance }),
  z.object({ search: words, paths: z.array(words), ...provenance }),
]);

const rated = { rating: z.enum(RATINGS), partial: z.boolean() };

const qualifiers = {
  feature: id.nullable(),
  conflicts: z.array(z.object({ control: id, why: z.string() })),
  evidence: z.array(evidenceSchema),
};

/** What the lab saw. `value` and `saw` are of the plain program. */
const observedSchema = z.object({
  version: words,
  plain: z.enum(OUTCOMES),
  hardened: z.enum(OUTCOMES),
  value: maybe,
  saw: words,
  hardenedValue: maybe,
  hardenedSaw: words,
  /** The name of the program that stood in for the hardened one. */
  variant: maybe,
});

const findingSchema = z.object({
  control: id,
  ...rated,
  note: z.string(),
  value: maybe,
  enable: maybe,
  /** The package that holds the setting, where that is not the framework's repository. */
  package: maybe,
  /** Set where the feature is newer than the source that was read. */
  since: maybe,
  observed: observedSchema.nullable(),
  /** Of `enable`, where the packages have been read for it. */
  minimum: minimumSchema.optional(),
  ...qualifiers,
});

const riskyDefaultSchema = z.object({
  id,
  /** The rubric's, where it has one for this id. */
  title: words.optional(),
  dimension: id,
  control: id.nullable(),
  severity: z.enum(["high", "medium"]),
  when: maybe,
  effect: words,
  fix: maybe,
  /** Of `fix`, where the packages have been read for it. */
  minimum: minimumSchema.optional(),
  /** How to tell that it is off, where its control's test does not show that. */
  test: maybe,
  ...qualifiers,
});

const assessedDimensionSchema = z.object({
  id,
  ...rated,
  basis: z.enum(["findings", "stated", "suggested", "none"]),
  confident: z.boolean().optional(),
  reason: z.string().optional(),
  text: z.string(),
  /** Supporting paragraphs that are shown but not rated. */
  notes: z.array(words),
  /** The author's own heading for it, kept so that writing the file again loses no word. */
  label: maybe,
  evidence: z.array(evidenceSchema),
  findings: z.array(findingSchema),
});

const detailsSchema = z.object({
  name: words,
  repository: maybe,
  language: maybe,
  licence: maybe,
  /** A package URL without a version. */
  package: maybe,
  version: maybe,
  released: maybe,
  /** For a release, the address of the folder that its files come from. */
  sources: z.record(words, words).nullable(),
  commit: maybe,
  sourceDate: maybe,
  earlierCommit: maybe,
  earlierVersion: maybe,
  assessed: maybe,
  configuration: maybe,
  assessor: maybe,
  credit: maybe,
});

export const assessmentSchema = z.object({
  slug: id,
  ...detailsSchema.shape,
  summary: z.string(),
  unmapped: z.array(words),
  dimensions: z.array(assessedDimensionSchema),
  riskyDefaults: z.array(riskyDefaultSchema),
  /** Front matter that is not ours, as it was typed. It is written back, and no site shows it. */
  otherKeys: words.optional(),
  /** The same for comments, by what they stand under: a dimension's id, `finding:ID`, `risk:ID` or `top`. */
  comments: z.record(words, words).optional(),
});

export type Control = z.infer<typeof controlSchema>;
export type Dimension = z.infer<typeof dimensionSchema>;
export type Rubric = Omit<z.infer<typeof rubricFileSchema>, "dimensions"> & {
  dimensions: Dimension[];
  standards: Standard[];
  method: { id: string; title: string; text: string }[];
};
export type Standard = z.infer<typeof standardSchema>;
export type Requirement = z.infer<typeof requirementSchema>;
export type Feature = Rubric["features"][number];
export type Scenario = z.infer<typeof scenarioSchema>;
export type Evidence = z.infer<typeof evidenceSchema>;
export type Observed = z.infer<typeof observedSchema>;
export type Finding = z.infer<typeof findingSchema>;
export type RiskyDefault = z.infer<typeof riskyDefaultSchema>;
export type Severity = RiskyDefault["severity"];
export type AssessedDimension = z.infer<typeof assessedDimensionSchema>;
export type Details = z.infer<typeof detailsSchema>;
export type Assessment = z.infer<typeof assessmentSchema>;

export interface Catalog {
  rubric: Rubric;
  scenarios: Scenario[];
  assessments: Assessment[];
  /** One for each assessment whose release has a record. */
  starters: Starter[];
  /** One for each of those that the lab has also run on another release. */
  histories: History[];
  /** By slug, the other packages that are always released under the same version as a framework's own. */
  samePackages?: Record<string, string[]>;
}
