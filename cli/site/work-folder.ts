/** Next cannot build an app that is under node_modules, and must not litter the user's folder: it builds in a copy. */
import { cpSync, existsSync, mkdirSync, mkdtempSync, readFileSync, realpathSync, rmSync, symlinkSync } from "node:fs";
import { createRequire } from "node:module";
import { tmpdir } from "node:os";
import path from "node:path";
import { PACKAGE_ROOT } from "../package";

const APP = [
  "app",
  "components",
  "lib",
  "public",
  "next.config.mjs",
  "postcss.config.mjs",
  "tsconfig.json",
  "package.json",
];

/** Removes the folder when the process ends, however it ends. */
export function removeAtExit(folder: string): void {
  process.once("exit", () => rmSync(folder, { recursive: true, force: true, maxRetries: 3 }));
}

function installedAt(name: string): string {
  const folders = createRequire(path.join(PACKAGE_ROOT, "package.json")).resolve.paths(name) ?? [];
  const found = folders.map((folder) => path.join(folder, name)).find(existsSync);
  if (!found) throw new Error(`The package ${name} is not installed. Run: npm install`);
  return realpathSync(found);
}

function commonAncestor(folders: readonly string[]): string {
  return folders.reduce((ancestor, folder) => {
    while (path.relative(ancestor, folder).split(path.sep)[0] === "..") ancestor = path.dirname(ancestor);
    return ancestor;
  });
}

/** `root` contains both the work folder and every dependency that it links to. */
export function makeWorkFolder(): { folder: string; root: string } {
  const folder = realpathSync(mkdtempSync(path.join(tmpdir(), "bydefault-")));
  removeAtExit(folder);
  for (const name of APP) cpSync(path.join(PACKAGE_ROOT, name), path.join(folder, name), { recursive: true });
  const { dependencies } = JSON.parse(readFileSync(path.join(folder, "package.json"), "utf8")) as {
    dependencies: object;
  };
  const targets = Object.keys(dependencies).map((name) => {
    const [link, target] = [path.join(folder, "node_modules", name), installedAt(name)];
    mkdirSync(path.dirname(link), { recursive: true });
    symlinkSync(target, link, "junction");
    return target;
  });
  return { folder, root: commonAncestor([folder, ...targets]) };
}
