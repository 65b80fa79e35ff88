/** Reads an application from disk, as far as the rules of its frameworks need. */
import { load as loadYaml } from "js-yaml";
import type { KnownFramework, ScanRules } from "../model/scan-rules";
import { Deployment } from "./deployment";
import type { Conventions } from "./flow/conventions";
import { Flow } from "./flow/evaluate";
import { Sites } from "./flow/sites";
import { Project } from "./project";
import { insideModules, namePattern } from "./rules/names";
import { wantedBy } from "./rules/wanted";
import { Sources } from "./sources";
import { languageOf } from "./syntax/parse";
import type { Language } from "./syntax/tree";
import { MANIFEST_BYTES } from "./versions";

export interface Application {
  project: Project;
  sources: Sources;
  flow: Flow;
  sites: Sites;
  deployment: Deployment;
  /** Of the frameworks that some file seems to import, by slug. */
  rules: Map<string, ScanRules>;
}

export function languageOfRules({ packages }: Pick<ScanRules, "packages">): Language {
  return packages[0]?.startsWith("pkg:pypi/") ? "python" : "typescript";
}

function conventionsOf(all: readonly ScanRules[], project: Project): Conventions {
  const documents = new Set(project.files.deployment.filter((path) => /\.ya?ml$/.test(path)));
  return {
    lookups: all.flatMap(({ lookups, imports, companions }) =>
      Object.entries(lookups).map(([name, setting]) => ({
        method: namePattern([name], [...imports, ...companions]),
        setting,
      })),
    ),
    files: new Map(all.flatMap((rules) => Object.entries(rules.files))),
    readYaml(path) {
      try {
        return documents.has(path) ? loadYaml(project.textOf(path)) : undefined;
      } catch {
        return undefined;
      }
    },
  };
}

export async function readApplication(
  root: string,
  known: readonly KnownFramework[],
  exclude: readonly string[],
): Promise<Application> {
  const project = new Project(root, exclude);
  await project.readManifests(new Set(known.flatMap(({ packages }) => packages)));
  const sources = new Sources(project, insideModules(known.flatMap(({ imports }) => imports)));
  await sources.readAll(insideModules(known.flatMap(({ imports, companions }) => [...imports, ...companions])));

  const used = known.filter((framework) => {
    const [language, own] = [languageOfRules(framework), insideModules(framework.imports)];
    return [...sources.imported].some(
      ([path, names]) => languageOf(path) === language && names.some((name) => own.test(name)),
    );
  });
  const rules = new Map(used.map((framework) => [framework.slug, framework.rules()]));
  const wanted = wantedBy([...rules.values()]);
  await sources.readAround(wanted.mayMatter);
  const deployment = new Deployment(wanted.words, project.projectOf);
  for (const path of project.files.deployment)
    await project.trying(path, () => deployment.add(path, project.textOf(path, MANIFEST_BYTES)));

  // Files are parsed in no fixed order, and results must not depend on it.
  const modules = new Map([...sources.modules].sort(([a], [b]) => (a < b ? -1 : 1)));
  const flow = new Flow(modules, sources.graph, conventionsOf([...rules.values()], project));
  return { project, sources, flow, sites: new Sites(flow), deployment, rules };
}
