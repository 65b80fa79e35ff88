/** The file that `bydefault minimums` writes for a framework. */
import { z } from "zod";
import type { Minimum } from "./minimum";
import { parsePackageUrl } from "./package-url";
import { compareVersions, readVersion } from "./version";

export const MINIMUMS_FORMAT = 1;

const words = z.string().min(1);
const version = z.string().refine((text) => readVersion(text) === text, "an exact version");
const packageUrl = z
  .string()
  .refine((text) => parsePackageUrl(text)?.version === null, "a package URL with no version");

const needSchema = z
  .object({
    package: packageUrl,
    version,
    through: version,
    exact: z.boolean(),
    lacking: z.object({ from: version, to: version, names: z.array(words).min(1) }).nullable(),
  })
  .refine(
    ({ version: first, through, lacking }) =>
      compareVersions(first, through) <= 0 &&
      (!lacking || (compareVersions(lacking.from, lacking.to) <= 0 && compareVersions(lacking.to, first) < 0)),
    "versions in order",
  );

export const minimumSchema = z.object({
  needs: z.array(needSchema),
  unplaced: z.array(words),
}) satisfies z.ZodType<Minimum>;

/** `setting` is the text that was looked up. The entry says nothing of any other. */
const entries = z.record(words, minimumSchema.extend({ setting: words }));

export const minimumsFileSchema = z.object({
  formatVersion: z.literal(MINIMUMS_FORMAT),
  package: packageUrl,
  /** By control. */
  findings: entries,
  /** By id. */
  riskyDefaults: entries,
});

export type MinimumsFile = z.infer<typeof minimumsFileSchema>;
