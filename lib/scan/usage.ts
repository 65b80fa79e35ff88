/** Finds which frameworks an application uses, in which projects and at which versions, and what it sets. */
import { parsePackageUrl } from "../model/package-url";
import type { Location, ProjectUsage, Skipped } from "../model/scan";
import type { ScanRules } from "../model/scan-rules";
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
    const [folder, alias] = [folderOf(path), application.aliases.get(path)?.get(name)];
    const known = byFolder.get(`${folder} ${alias}`);
    if (known) return known;
    const [project, pin] = [application.projectOf(path), pinFor(application.manifests, folder, rules.packages, alias)];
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
  rules: ReadonlyMap<string, ScanRules>,
  exclude: readonly string[] = [],
): Promise<{ usages: ProjectUsage[]; files: number; skipped: Skipped[] }> {
  const application = await readApplication(root, [...rules.values()], exclude);
  const usages = [...rules].flatMap(([slug, own]) => byProject(application, slug, own));
  const { compare } = new Intl.Collator("en");
  return {
    ...{ files: application.files, skipped: application.skipped },
    usages: usages.sort((a, b) => compare(a.project, b.project)),
  };
}
