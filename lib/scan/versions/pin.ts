import { parsePackageUrl } from "../../model/package-url";
import { folderOf, joinPath, upFrom } from "./folders";
import { ecosystemOf } from "./kinds";
import type { Entry, Manifest } from "./manifest";
import { type Project, projectsAbove } from "./projects";
import { type Mention, type Pin, settle } from "./settle";

export type { Pin };

function mentions({ path }: Manifest, entries: readonly Entry[]): Mention[] {
  return entries.map((entry) => ({ ...entry, path }));
}

/** The copies of one package in a lock that a project's code would import. */
function copiesFor(project: Project, lock: Manifest, copies: readonly Entry[], asked: readonly Entry[]): Entry[] {
  const root = folderOf(lock.path);
  const of = (folder: string): Entry[] =>
    copies.filter(({ member }) => member !== undefined && joinPath(root, member) === folder);
  const own = of(project.folder);
  if (own.length || (!asked.length && project.folder !== root)) return own;
  const keyed = copies.filter(({ range }) => range && asked.some((entry) => entry.range === range));
  if (keyed.length) return keyed;
  // Node looks in each folder above. A Python workspace has one environment, whichever member asked.
  const above = ecosystemOf(lock.kind) === "npm" ? upFrom(project.folder).map(of) : [];
  return above.find((found) => found.length) ?? copies.filter(({ member }) => member === undefined);
}

/**
 * The version that source code in `folder` runs with: that of the nearest project which names one of `packages`.
 * These are a framework's package and then those that are always released under the same number.
 * `alias` is the name under which the code imports it, where npm installs it under another.
 */
export function pinFor(
  manifests: readonly Manifest[],
  folder: string,
  packages: readonly string[],
  alias?: string,
): Pin {
  const framework = parsePackageUrl(packages[0] ?? "");
  const otherName = alias === framework?.name ? undefined : alias;
  const naming = ({ entries }: Manifest, name: string): Entry[] =>
    entries.filter((entry) => entry.package === name && entry.alias === otherName);
  for (const project of projectsAbove(manifests, folder, framework?.type ?? "")) {
    const declared = packages.flatMap((name) =>
      project.manifests.flatMap((file) => mentions(file, naming(file, name))),
    );
    const locked = packages.flatMap((name) =>
      project.locks.flatMap((lock) => mentions(lock, copiesFor(project, lock, naming(lock, name), declared))),
    );
    const pin = settle(declared, locked);
    if (pin) return pin;
  }
  return { version: null, path: null, why: "No lockfile or manifest names it." };
}
