/** Finds which frameworks an application uses, in which projects and at which versions, and what it sets. */
import { parsePackageUrl } from "../model/package-url";
import type { Location, ProjectUsage, Skipped } from "../model/scan";
import type { KnownFramework, ScanRules } from "../model/scan-rules";
import { languageOfRules, readApplication, type Application } from "./application";
import { applyRules } from "./rules/apply";
import { pinFor } from "./versions";
import { folderOf } from "./versions/folders";

function byProject(application: Application, slug: string, rules: ScanRules): ProjectUsage[] {
  const { imports, features, sightings } = applyRules(application, languageOfRules(rules), rules);
  const name = parsePackageUrl(rules.packages[0] ?? "")?.name ?? "";
  const groups = new Map<string, ProjectUsage>();
  const byFolder = new Map<string, ProjectUsage>();
  const groupOf = ({ path }: Location): ProjectUsage => {
    const [folder, alias] = [folderOf(path), application.sources.aliases.get(path)?.get(name)];
    const known = byFolder.get(`${folder} ${alias}`);
    if (known) return known;
    const [project, pin] = [
      application.project.projectOf(path),
      pinFor(application.project.manifests, folder, rules.packages, alias),
    ];
    const key = `${project} ${pin.version}`;
    const group = groups.get(key) ?? { slug, project, pin, imports: [], features: [], sightings: [] };
    groups.set(key, group);
    byFolder.set(`${folder} ${alias}`, group);
    return group;
  };
  if (!imports.length) return [];
  for (const each of imports) groupOf(each).imports.push(each);
  for (const each of features) groupOf(each).features.push(each);
  for (const each of sightings) groupOf(each).sightings.push(each);
  return [...groups.values()].filter((group) => group.imports.length);
}

export async function findUsage(
  root: string,
  known: readonly KnownFramework[],
  exclude: readonly string[] = [],
): Promise<{ usages: ProjectUsage[]; files: number; skipped: Skipped[] }> {
  const application = await readApplication(root, known, exclude);
  const usages = [...application.rules].flatMap(([slug, rules]) => byProject(application, slug, rules));
  const { compare } = new Intl.Collator("en");
  return {
    usages: usages.sort((a, b) => compare(a.project, b.project)),
    files: application.sources.imported.size,
    skipped: application.project.skipped.toSorted((a, b) => compare(a.path, b.path)),
  };
}
