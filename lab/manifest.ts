/** A framework's `lab.yaml`: what to install, and how the scripted model calls the framework's own tools. */
import { readFileSync } from "node:fs";
import { parse } from "yaml";
import { z } from "zod";

export const FEATURES = ["shell", "files", "web", "mcp", "memory", "subagents", "tracing", "guard"] as const;
export type Feature = (typeof FEATURES)[number];

/** A call with blanks such as `{command}`. `code` is for an agent that acts by writing code. */
const template = z.union([
  z.strictObject({ name: z.string(), arguments: z.record(z.string(), z.unknown()) }),
  z.strictObject({ code: z.string() }),
]);

const dialectSchema = z.strictObject({
  features: z.array(z.enum(FEATURES)),
  calls: z.enum(["tools", "code", "react"]).optional(),
  tools: z.partialRecord(z.enum(["shell", "files", "web", "subagents", "remember", "recall", "answer"]), template),
});

const exactRequirements = z.array(z.string().regex(/^[\w.-]+==[\w.]+$/));

const manifestSchema = dialectSchema.extend({
  package: z.string().regex(/^pkg:(pypi|npm)\/[\w%./-]+$/),
  version: z.string(),
  /** What the programs import, as the installer takes it. The package itself gets the version. */
  install: z.array(z.string()).min(1),
  /** What only the plain program imports. It stays out of the starter's install line. */
  plainOnly: z.array(z.string()).default([]),
  /** Python requirements that replace a companion's, where its exact pin would hold the package back. */
  overrides: z.array(z.string()).default([]),
  /** Exact Python requirements that have no wheel, and are built in the sandbox. */
  build: exactRequirements.default([]),
  /** What differs for one program. One that lists `controls` is a variant, and stands in for the hardened one there. */
  programs: z
    .record(z.string(), dialectSchema.partial().extend({ controls: z.array(z.string()).optional() }))
    .default({}),
});

/** What differs for the releases below a version, or for all others. Each entry adds to those before it. */
const eraSchema = dialectSchema.partial().extend({
  below: z.string().optional(),
  /** A variant of the plain program. */
  program: z.string().optional(),
  /** All that the plain program imports. `{version}` is the release's. */
  install: z.array(z.string()).min(1).optional(),
  overrides: z.array(z.string()).optional(),
  build: exactRequirements.optional(),
});

export type Dialect = z.infer<typeof dialectSchema>;
export type Manifest = z.infer<typeof manifestSchema>;

function read<Data>(file: string, schema: z.ZodType<Data>): Data {
  const { data, error } = schema.safeParse(parse(readFileSync(file, "utf8")));
  if (error) throw new Error(`${file}:\n${z.prettifyError(error)}`);
  return data;
}

export const readManifest = (file: string): Manifest => read(file, manifestSchema);
export const readEras = (file: string): z.infer<typeof eraSchema>[] => read(file, z.array(eraSchema));

export function dialectOf({ features, calls, tools, programs }: Manifest, program: string): Dialect {
  const own = programs[program];
  return { features: own?.features ?? features, calls: own?.calls ?? calls, tools: { ...tools, ...own?.tools } };
}
