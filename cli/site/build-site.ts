import { rmSync, writeFileSync } from "node:fs";
import path from "node:path";
import type { Assessment, Catalog } from "../../lib/model/schema";
import { count } from "../../lib/model/wording";
import { tell } from "../terminal";
import { finishSite } from "./finish";
import { nextBuild } from "./next-build";
import { makeWorkFolder } from "./work-folder";

export interface SiteOptions {
  basePath?: string;
  siteUrl?: URL;
  issuesUrl?: URL;
}

const GLYPHS_NAMED = 20;

async function warnOfMissingGlyphs(assessments: readonly Assessment[], folder: string): Promise<void> {
  const { withinFonts } = await import("../../lib/export/pdf/fonts");
  for (const assessment of assessments) {
    const { missing } = withinFonts(JSON.stringify(assessment), folder);
    const named = missing
      .slice(0, GLYPHS_NAMED)
      .map((character) => `${character} (U+${character.codePointAt(0)?.toString(16).toUpperCase().padStart(4, "0")})`);
    const more = missing.length > named.length ? ` and ${missing.length - named.length} more` : "";
    if (named.length)
      tell(
        `Warning: ${assessment.slug}: the PDF's font has no glyph for ${named.join(", ")}${more}. The pages are not affected.`,
      );
  }
}

/** Returns the folder of the finished site, which lasts until the process ends. */
export async function buildSite(catalog: Catalog, { basePath = "", siteUrl, issuesUrl }: SiteOptions): Promise<string> {
  const { folder, root } = makeWorkFolder();
  // Next refuses to export a route that has no page.
  if (!catalog.starters.length) rmSync(path.join(folder, "app/frameworks/[slug]/starter"), { recursive: true });
  const snapshot = path.join(folder, "catalog.json");
  writeFileSync(snapshot, JSON.stringify(catalog));
  tell(`Building the pages, PDFs and images of ${count(catalog.assessments.length, "framework")}…`);
  await Promise.all([
    nextBuild(folder, {
      BYDEFAULT_CATALOG: snapshot,
      BYDEFAULT_TURBOPACK_ROOT: root,
      BYDEFAULT_ORIGIN: siteUrl?.origin ?? "",
      NEXT_PUBLIC_BASE_PATH: basePath,
      NEXT_PUBLIC_ISSUES_URL: issuesUrl?.href ?? "",
    }),
    warnOfMissingGlyphs(catalog.assessments, folder),
  ]);
  const site = path.join(folder, "out");
  finishSite(site, siteUrl ? siteUrl.origin + basePath : null);
  return site;
}
