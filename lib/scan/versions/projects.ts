import { folderOf, joinPath, upFrom } from "./folders";
import { ecosystemOf, isLock } from "./kinds";
import type { Manifest } from "./manifest";

/** The files that decide what the code in one folder is installed with. */
export interface Project {
  folder: string;
  /** With the files that they include. */
  manifests: Manifest[];
  /** Its own, or else those of the workspace that it is a member of. */
  locks: Manifest[];
}

function homeOf({ kind, path }: Manifest): string {
  return kind === "requirements" ? folderOf(path).replace(/(^|\/)requirements$/i, "") : folderOf(path);
}

function withIncludes(first: readonly Manifest[], all: readonly Manifest[]): Manifest[] {
  const reached = new Set(first);
  for (const { path, includes = [] } of reached) {
    for (const include of includes) {
      const target = joinPath(folderOf(path), include);
      const included = all.find((other) => other.path === target);
      if (included) reached.add(included);
    }
  }
  return [...reached];
}

/** `*` and `**` only. A pattern with other syntax matches nothing, which leaves a version unknown and never wrong. */
function matches(pattern: readonly string[], folder: readonly string[]): boolean {
  let ends = [0];
  for (const part of pattern) {
    const [before = "", after, ...more] = part.split("*");
    const fits = (name?: string): boolean =>
      after === undefined ? name === part : !more.length && !!name?.startsWith(before) && name.endsWith(after);
    const [first] = ends;
    if (first === undefined) return false;
    ends =
      part === "**"
        ? Array.from({ length: folder.length - first + 1 }, (_, skipped) => first + skipped)
        : ends.filter((end) => fits(folder[end])).map((end) => end + 1);
  }
  return ends.includes(folder.length);
}

function covers(lock: Manifest, folder: string, all: readonly Manifest[]): boolean {
  const root = folderOf(lock.path);
  if (root === folder) return true;
  // Only Yarn's classic lock does not list its members.
  if (lock.members) return lock.members.some((member) => joinPath(root, member) === folder);
  const patterns = all.find(({ path }) => path === joinPath(root, "package.json"))?.workspaces ?? [];
  const deciding = patterns.findLast((pattern) =>
    matches(joinPath(root, pattern.replace(/^!/, "")).split("/"), folder.split("/")),
  );
  return deciding !== undefined && !deciding.startsWith("!");
}

/** One for `folder` and each folder above it, nearest first. Most have no files. */
export function projectsAbove(manifests: readonly Manifest[], folder: string, ecosystem: string): Project[] {
  const all = manifests.filter(({ kind }) => ecosystemOf(kind) === ecosystem);
  const folders = upFrom(joinPath("", folder));
  const near = all.filter((manifest) => manifest.kind !== "constraints" && folders.includes(homeOf(manifest)));
  return folders.map((here) => {
    const own = near.filter((manifest) => !isLock(manifest.kind) && homeOf(manifest) === here);
    const locks = upFrom(here)
      .map((root) => near.filter((lock) => isLock(lock.kind) && homeOf(lock) === root && covers(lock, here, near)))
      .find((covering) => covering.length);
    return { folder: here, manifests: withIncludes(own, all), locks: locks ?? [] };
  });
}
