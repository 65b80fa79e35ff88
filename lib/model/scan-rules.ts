/** The rules by which `bydefault scan` reads one framework's settings. docs/scan-rules.md explains each key. */
import { z } from "zod";
import { parsePackageUrl } from "./package-url";
import { compareVersions, readVersion } from "./version";

function oneOrMore<T extends z.ZodType>(one: T): z.ZodType<z.output<T>[]> {
  return z.preprocess((given) => (Array.isArray(given) ? given : [given]), z.array(one).min(1));
}

const modules = z.array(z.string().regex(/^[\w@*][\w./*-]*$/, "a module's name"));
const names = oneOrMore(
  z
    .string()
    .regex(/^([\w@*][\w./*-]*:)?([\w$.*=]|\(\)|\{[\w$,*]+\})+$/, "a name such as Agent, Agent().run or module:Agent"),
);
const version = z.string().refine(readVersion, 'a version in quotes, such as "1.2"');

export interface Condition {
  arg?: string[];
  is?: (string | number | boolean | null)[];
  startsWith?: string[];
  contains?: string[];
  atMost?: number;
  type?: "function" | "async" | "string" | "number" | "constant" | "collection" | "written";
  has?: Condition;
  returns?: Condition;
  made?: string[];
  some?: string[];
  then?: string[];
  every?: string[];
  calls?: string[];
  where?: Condition;
  uses?: string[];
  env?: string[];
  beforeImport?: boolean;
  all?: Condition[];
  any?: Condition[];
  not?: Condition;
  unsure?: Condition;
  ever?: Condition;
  surely?: Condition;
  callsFirst?: string[];
  topLevel?: boolean;
  inside?: Condition;
  file?: string[];
  command?: string[];
}

const conditionSchema: z.ZodType<Condition> = z.lazy(() =>
  z
    .strictObject({
      arg: oneOrMore(z.union([z.string().min(1), z.number().transform(String)])),
      is: oneOrMore(z.union([z.string(), z.number(), z.boolean(), z.null()])),
      startsWith: oneOrMore(z.string()),
      contains: oneOrMore(z.string()),
      atMost: z.number(),
      type: z.enum(["function", "async", "string", "number", "constant", "collection", "written"]),
      has: conditionSchema,
      returns: conditionSchema,
      made: names,
      some: names,
      then: names,
      every: names,
      calls: names,
      where: conditionSchema,
      uses: names,
      env: oneOrMore(z.string().regex(/^\w+$/, "a variable's name")),
      beforeImport: z.boolean(),
      all: z.array(conditionSchema),
      any: z.array(conditionSchema),
      not: conditionSchema,
      unsure: conditionSchema,
      ever: conditionSchema,
      surely: conditionSchema,
      callsFirst: names,
      topLevel: z.boolean(),
      inside: conditionSchema,
      file: oneOrMore(z.string()),
      command: oneOrMore(z.string().regex(/^\w[\w -]*\w$/, "words")),
    })
    .partial()
    .refine(
      ({ where, made, some, then, every, calls, callsFirst }) =>
        !where || [made, some, then, every, calls ?? callsFirst].filter(Boolean).length === 1,
      "`where` beside exactly one of made, some, then, every and calls",
    ),
);

const anchor = { each: names.optional(), imported: names.optional(), when: conditionSchema.optional() };
const anchored = [
  ({ each, imported }: { each?: unknown; imported?: unknown }) => each ?? imported,
  "`each` or `imported`",
] as const;

const ruleSchema = z
  .strictObject({
    ids: oneOrMore(z.string()),
    ...anchor,
    set: conditionSchema.optional(),
    from: version.optional(),
    before: version.optional(),
    fix: z.string().optional(),
  })
  .refine(...anchored);

/** As much as tells whether an application uses the framework. */
export const recognitionSchema = z.object({
  /** The framework's own first, then any that are always released under the same version. */
  packages: z.array(z.string().refine(parsePackageUrl, "a package URL")).min(1),
  imports: modules.min(1),
  companions: modules.default([]),
});

export const scanRulesSchema = z.strictObject({
  ...recognitionSchema.shape,
  lookups: z.record(z.string(), z.string()).default({}),
  files: z.record(z.string(), z.string()).default({}),
  /** A place for YAML anchors. */
  define: z.unknown().optional(),
  features: z.record(z.string(), oneOrMore(z.strictObject(anchor).refine(...anchored))).default({}),
  rules: z.array(ruleSchema),
  unscanned: z.record(z.string(), z.string().min(1)).default({}),
});

export type ScanRules = z.infer<typeof scanRulesSchema>;
export type KnownFramework = z.infer<typeof recognitionSchema> & { slug: string; rules: () => ScanRules };
export type Rule = ScanRules["rules"][number];
export type Anchor = Pick<Rule, "each" | "imported" | "when">;

export function appliesAt({ from, before }: Rule, version: string): boolean {
  return (!from || compareVersions(version, from) >= 0) && (!before || compareVersions(version, before) < 0);
}

export function conditionsIn(condition: Condition | undefined): Condition[] {
  if (!condition) return [];
  const { all = [], any = [], not, unsure, ever, surely, inside, has, returns, where } = condition;
  return [condition, ...[...all, ...any, not, unsure, ever, surely, inside, has, returns, where].flatMap(conditionsIn)];
}
