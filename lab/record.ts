import { readFileSync } from "node:fs";
import path from "node:path";
import { recordSchema, type LabRecord, type Observation } from "../lib/model/record";
import { LAB } from "./folder";
import { sourcesOf, variantFor, withImports, type Framework } from "./framework";
import { sha256, type Installation } from "./install";
import type { Role } from "./observe";

export const today = (): string => new Date().toISOString().slice(0, 10);

export function hashFiles(files: readonly string[]): LabRecord["programs"] {
  return Object.fromEntries(files.map((file) => [file, sha256(readFileSync(path.join(LAB, file)))]));
}

/** Taken before a run, so that a file that is edited meanwhile does not pass for the one that ran. */
export function hashesOf(framework: Framework): LabRecord["programs"] {
  const { slug, ecosystem, pinned } = framework;
  const settings = ["lab.yaml", ...(pinned ? [ecosystem.pinsFile] : [])].map((name) => `frameworks/${slug}/${name}`);
  return hashFiles([...sourcesOf(framework), ...settings]);
}

export function recordOf(
  framework: Framework,
  { runtime, versions }: Installation,
  programs: LabRecord["programs"],
  seen: Record<Role, ReadonlyMap<string, Observation>>,
): LabRecord {
  const { slug, manifest, ecosystem } = framework;
  return recordSchema.parse({
    formatVersion: 1,
    package: manifest.package,
    version: manifest.version,
    date: today(),
    runtime: runtime.name,
    install: ecosystem.installLine(manifest, versions),
    starter: withImports(framework, `hardened${ecosystem.extension}`),
    programs,
    observations: [...seen.plain.keys()].sort().map((control) => {
      const variant = variantFor(framework, control);
      return {
        control,
        plain: seen.plain.get(control),
        hardened: seen.hardened.get(control),
        variant: variant && `frameworks/${slug}/${variant}`,
      };
    }),
    dependencies: versions,
  });
}
