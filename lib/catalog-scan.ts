/** Reads only as much of the content as a scan needs: every framework's rules, and the assessments of those in use. */
import path from "node:path";
import { listAssessments, loadCatalog, recordFolders } from "./catalog";
import { readScanRules } from "./catalog-scan-rules";
import { slugFor } from "./ingest/slug";
import { Problems, type Problem } from "./model/problem";
import type { ScanRules } from "./model/scan-rules";
import type { Catalog } from "./model/schema";

export interface Scannable {
  rules: Map<string, ScanRules>;
  catalogOf: (slugs: readonly string[]) => Catalog;
}

/** One of the user's own assessments, in `folders`, replaces the bundled one of its slug if it has rules. */
export function loadScannable(content: string, folders: readonly string[] = []): Scannable {
  const problems: Problem[] = [];
  const rules = new Map<string, ScanRules>();
  const files = new Map<string, string>();
  for (const file of listAssessments([path.join(content, "frameworks"), ...folders], problems)) {
    const slug = slugFor(file, "");
    const own = readScanRules(recordFolders(file, content).scan, slug, problems);
    if (!own) continue;
    rules.set(slug, own);
    files.set(slug, file);
  }
  if (problems.length) throw new Problems(problems);
  return {
    rules,
    catalogOf: (slugs) => loadCatalog({ content, folders: slugs.flatMap((slug) => files.get(slug) ?? []) }),
  };
}
