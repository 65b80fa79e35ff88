/** Reads only as much of the content as a scan needs: how to recognise each framework, and the rest for those in use. */
import path from "node:path";
import { listAssessments, recordFolders } from "./catalog-files";
import { readRules, rulesFile } from "./catalog-scan-rules";
import { slugFor } from "./ingest/slug";
import { Problems, type Problem } from "./model/problem";
import { recognitionSchema, scanRulesSchema, type KnownFramework, type ScanRules } from "./model/scan-rules";
import type { Catalog } from "./model/schema";

export interface Scannable {
  frameworks: KnownFramework[];
  catalogOf: (slugs: readonly string[]) => Promise<Catalog>;
}

/** One of the user's own assessments, in `folders`, replaces the bundled one of its slug if it has rules. */
export function loadScannable(content: string, folders: readonly string[] = []): Scannable {
  const problems: Problem[] = [];
  const found = new Map<string, KnownFramework & { file: string }>();
  for (const file of listAssessments([path.join(content, "frameworks"), ...folders], problems)) {
    const slug = slugFor(file, "");
    const source = rulesFile(recordFolders(file, content).scan, slug);
    const recognition = source && readRules(source, recognitionSchema, problems);
    if (!recognition) continue;
    const rules = (): ScanRules => {
      const whole = readRules(source, scanRulesSchema, problems);
      if (!whole) throw new Problems(problems);
      return whole;
    };
    found.set(slug, { ...recognition, slug, file, rules });
  }
  if (problems.length) throw new Problems(problems);
  // The readers load while the application is parsed.
  const readers = import("./catalog");
  return {
    frameworks: [...found.values()],
    catalogOf: async (slugs) =>
      (await readers).loadCatalog({ content, folders: slugs.flatMap((slug) => found.get(slug)?.file ?? []) }),
  };
}
