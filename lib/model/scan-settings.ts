/** What a team keeps beside its code: `bydefault.yaml`, and a baseline. */
import { z } from "zod";
import { FORMAT_VERSION } from "./limits";
import { SCAN_STATUSES } from "./scan";

export const SETTINGS_FILE = "bydefault.yaml";

const waiverSchema = z.strictObject({
  id: z.string({ error: "the id of a control or risky default" }),
  framework: z.string().optional(),
  /** A file, or a folder with all that is in it. */
  path: z.string().optional(),
  reason: z.string({ error: "a reason" }).trim().min(1, "a reason"),
  expires: z.iso.date({ error: "the last day on which it counts, as YYYY-MM-DD" }),
});

/** A key with nothing under it, as is left when its last entry is deleted, is an empty list. */
function listOf<T extends z.ZodType>(item: T): z.ZodType<z.output<T>[]> {
  return z.preprocess((given) => given || [], z.array(item));
}

export const scanSettingsSchema = z.strictObject({
  format: z.literal(String(FORMAT_VERSION)).optional(),
  exclude: listOf(z.string()).default([]),
  waivers: listOf(waiverSchema).default([]),
});

/** As much of `scan --json` as a baseline needs. */
export const baselineSchema = z.object({
  formatVersion: z.literal(FORMAT_VERSION),
  frameworks: z.array(
    z.object({ results: z.array(z.object({ fingerprint: z.string(), status: z.enum(SCAN_STATUSES) })) }),
  ),
});

export type ScanSettings = z.infer<typeof scanSettingsSchema>;
export type Waiver = z.infer<typeof waiverSchema>;
export type Baseline = z.infer<typeof baselineSchema>;
