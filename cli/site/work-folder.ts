/** Next cannot build an app that is under node_modules, and must not litter the user's folder: it builds in a copy. */
import { cpSync, existsSync, mkdirSync, mkdtempSync, readFileSync, realpathSync, symlinkSync } from "node:fs";
import { createRequire } from "node:module";
import { tmpdir } from "node:os";
import path from "node:path";
import { Problems } from "../../lib/model/problem";
import { PACKAGE_ROOT } from "../package";
import { cannotWrite } from "../writing";
import { clearAtExit } from "./leftovers";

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

/**
 * The folder to make the work folder in. Next needs one root above both the work folder and the dependencies, which two
 * Windows drives do not have: then it is the project that the dependencies are installed in.
 */
export function workPlace(temporary: string, dependency: string, paths = path): string {
  if (!paths.isAbsolute(paths.relative(temporary, dependency))) return temporary;
  const [project] = dependency.split(`${paths.sep}node_modules${paths.sep}`);
  return paths.resolve(project + paths.sep);
}

/** `root` contains both the work folder and every dependency that it links to. */
export function makeWorkFolder(): { folder: string; root: string } {
  const { dependencies } = JSON.parse(readFileSync(path.join(PACKAGE_ROOT, "package.json"), "utf8")) as {
    dependencies: object;
  };
  const installed = new Map(Object.keys(dependencies).map((name) => [name, installedAt(name)]));
  let place = tmpdir();
  try {
    place = workPlace(realpathSync(place), installedAt("next"));
    const folder = mkdtempSync(path.join(place, "bydefault-"));
    clearAtExit({ folder });
    for (const name of APP) cpSync(path.join(PACKAGE_ROOT, name), path.join(folder, name), { recursive: true });
    for (const [name, target] of installed) {
      const link = path.join(folder, "node_modules", name);
      mkdirSync(path.dirname(link), { recursive: true });
      symlinkSync(target, link, "junction");
    }
    return { folder, root: commonAncestor([folder, ...installed.values()]) };
  } catch (error) {
    const setting = process.platform === "win32" ? "TEMP" : "TMPDIR";
    throw new Problems([cannotWrite(place, error, `a temporary folder to build in: name another in ${setting}`)]);
  }
}
