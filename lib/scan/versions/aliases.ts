import { parsePackageUrl } from "../../model/package-url";
import { folderOf, joinPath } from "./folders";
import type { Manifest } from "./manifest";
import { projectsAbove } from "./projects";

/** The real package behind each npm alias that code in `folder` can import: "ai5" → "ai". */
export function aliasesFor(manifests: readonly Manifest[], folder: string): Map<string, string> {
  const installed = new Map<string, string>();
  for (const project of projectsAbove(manifests, folder, "npm")) {
    const locked = project.locks.flatMap(({ path, entries }) =>
      entries.filter(({ member }) => member !== undefined && joinPath(folderOf(path), member) === project.folder),
    );
    for (const entry of [...project.manifests.flatMap(({ entries }) => entries), ...locked]) {
      const name = parsePackageUrl(entry.package)?.name;
      if (name && !installed.has(entry.alias ?? name)) installed.set(entry.alias ?? name, name);
    }
  }
  return new Map([...installed].filter(([alias, name]) => alias !== name));
}
