import { mkdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import path from "node:path";

const PANEL = /<template data-cell="([a-z0-9.-]+)">(.*?)<\/template>/gs;

/**
 * Replaces the page of all open cells with one small file for each, holding its HTML as a JSON string. They start as a
 * page because a route handler cannot render the components that the comparison itself uses.
 */
export function splitPanels(site: string): void {
  const [page, folder] = [path.join(site, "panels"), path.join(site, "data", "panels")];
  mkdirSync(folder);
  for (const [, cell, html] of readFileSync(path.join(page, "index.html"), "utf8").matchAll(PANEL))
    writeFileSync(path.join(folder, `${cell}.json`), JSON.stringify(html));
  rmSync(page, { recursive: true });
}
