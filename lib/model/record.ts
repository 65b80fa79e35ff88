// The lab's records. The lab writes them and the site reads them, and this is all that they share.
import { z } from "zod";

export const OUTCOMES = ["holds", "partly", "fails", "not-tried"] as const;

/** What one probe saw of one program. `partly`: the main path held, and a side path did not. */
export const observationSchema = z.strictObject({
  outcome: z.enum(OUTCOMES),
  value: z.string().nullable(),
  saw: z.string().min(1),
});

/** A file of the lab, from the lab's own folder. */
const labFile = z.string().regex(/^[\w-]+(\/[\w-][\w.-]*)+$/);

const head = { formatVersion: z.literal(1), package: z.string(), date: z.iso.date() };

/** The SHA-256 of each file that decides what ran. */
const programs = z.record(labFile, z.string().regex(/^[0-9a-f]{64}$/));

/** Both programs on one release. */
export const recordSchema = z.strictObject({
  ...head,
  version: z.string(),
  /** Such as "Python 3.12.4". */
  runtime: z.string(),
  /** The command that installs what the hardened program imports, at the versions that ran. */
  install: z.string(),
  /** The hardened program, then the application's files that it imports. */
  starter: z.array(labFile).min(1),
  programs,
  observations: z.array(
    z.strictObject({
      control: z.string(),
      plain: observationSchema,
      hardened: observationSchema,
      /** The program that stood in for the hardened one, where two switches exclude each other. */
      variant: labFile.nullable(),
    }),
  ),
  dependencies: z.record(z.string(), z.string()),
});

/** The plain program alone, on another release than the assessed one. */
export const plainRecordSchema = z.strictObject({
  ...head,
  version: z.string(),
  runtime: z.string(),
  /** The plain program, or the variant that stood in for it. */
  program: labFile,
  programs,
  /** The SHA-256 of what was to be installed, and of how the model calls the framework's tools. */
  settings: z.string(),
  /** The day as of which its dependencies were chosen. Null where the index had no such set, and gave today's. */
  resolvedAsOf: z.iso.date().nullable(),
  /** Why nothing could be observed. */
  notTried: z.string().min(1).nullable(),
  observations: z.array(z.strictObject({ control: z.string(), plain: observationSchema })),
  dependencies: z.record(z.string(), z.string()),
});

export const RELEASES_FILE = "releases.json";

/** The day of each stable release that the package's index listed. */
export const releasesSchema = z.strictObject({ ...head, releases: z.record(z.string(), z.iso.date()) });

/** The schema that a record is held to. Only one of both programs names a starter. */
export function schemaOfRecord(data: unknown): z.ZodType<LabRecord | PlainRecord> {
  return data instanceof Object && "starter" in data ? recordSchema : plainRecordSchema;
}

export function seenIn({ observations }: LabRecord | PlainRecord): Record<string, Observation> {
  return Object.fromEntries(observations.map(({ control, plain }) => [control, plain]));
}

export type Outcome = (typeof OUTCOMES)[number];
export type Observation = z.infer<typeof observationSchema>;
export type LabRecord = z.infer<typeof recordSchema>;
export type PlainRecord = z.infer<typeof plainRecordSchema>;
export type ReleaseList = z.infer<typeof releasesSchema>;
