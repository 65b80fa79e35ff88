// The lab's record of one release. The lab writes it and the site reads it, and this is all that they share.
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

export const recordSchema = z.strictObject({
  formatVersion: z.literal(1),
  package: z.string(),
  version: z.string(),
  date: z.iso.date(),
  /** Such as "Python 3.12.4". */
  runtime: z.string(),
  /** The command that installs what the hardened program imports, at the versions that ran. */
  install: z.string(),
  /** The hardened program, then the application's files that it imports. */
  starter: z.array(labFile).min(1),
  /** The SHA-256 of each file that decides what ran. */
  programs: z.record(labFile, z.string().regex(/^[0-9a-f]{64}$/)),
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

export type Outcome = (typeof OUTCOMES)[number];
export type Observation = z.infer<typeof observationSchema>;
export type LabRecord = z.infer<typeof recordSchema>;
