/** Reads an application from disk: every file for its imports, and whole only those that bear on a framework. */
import { readFileSync, statSync } from "node:fs";
import { join, posix } from "node:path";
import { setImmediate } from "node:timers/promises";
import { load as loadYaml } from "js-yaml";
import { LIMITS } from "../model/limits";
import type { Skipped } from "../model/scan";
import { conditionsIn, type ScanRules } from "../model/scan-rules";
import { Deployment } from "./deployment";
import { causeOf, listFiles } from "./files";
import { Flow } from "./flow/evaluate";
import { foldersAbove, ImportGraph, isIndex } from "./flow/imports";
import { Sites } from "./flow/sites";
import { insideModules, namePattern } from "./rules/names";
import { languageOf, parseSource } from "./syntax/parse";
import type { Language, Module } from "./syntax/tree";
import { aliasesFor, MANIFEST_BYTES, readManifest, type Manifest } from "./versions";
import { folderOf } from "./versions/folders";

export interface Application {
  flow: Flow;
  sites: Sites;
  deployment: Deployment;
  manifests: Manifest[];
  /** For each file, the npm aliases that it imports, by the package that they stand for. */
  aliases: Map<string, Map<string, string>>;
  projectOf: (path: string) => string;
  files: number;
  skipped: Skipped[];
}

export function languageOfRules({ packages }: ScanRules): Language {
  return packages[0]?.startsWith("pkg:pypi/") ? "python" : "typescript";
}

/** What the rules look for, which decides what is worth reading whole. */
function wantedBy(all: readonly ScanRules[]): {
  variables: string[];
  commands: string[];
  modules: Record<Language, RegExp>;
} {
  const anchors = (rules: ScanRules): ScanRules["rules"] => [
    ...rules.rules,
    ...Object.values(rules.features).flatMap((signs) => signs.map((sign) => ({ ...sign, ids: [] }))),
  ];
  const conditions = (rules: ScanRules): ReturnType<typeof conditionsIn> =>
    anchors(rules).flatMap(({ when, set }) => [when, set].flatMap(conditionsIn));
  const modulesIn = (language: Language): RegExp =>
    insideModules(
      all
        .filter((rules) => languageOfRules(rules) === language)
        .flatMap((rules) => {
          const names = [
            ...anchors(rules).flatMap(({ each = [], imported = [] }) => [...each, ...imported]),
            ...conditions(rules).flatMap(({ calls = [], uses = [] }) => [...calls, ...uses]),
          ];
          // Nearly every file imports `logging`, and one that quietens a framework's logger names the framework.
          const others = names.flatMap((name) => /^(?!logging:)(.*):/.exec(name)?.[1] ?? []);
          return [...rules.imports, ...rules.companions, ...others];
        }),
    );
  return {
    variables: [...new Set(all.flatMap(conditions).flatMap(({ env }) => env ?? []))],
    commands: all.flatMap(conditions).flatMap(({ command }) => command ?? []),
    modules: { python: modulesIn("python"), typescript: modulesIn("typescript") },
  };
}

/** Parsing goes on in other threads while this one walks a tree. */
const AT_ONCE = 4;

async function inTurns<T>(items: Iterable<T>, work: (item: T) => Promise<void>): Promise<void> {
  const queue = [...items].values();
  const worker = async (): Promise<void> => {
    for (const item of queue) {
      await work(item);
      // A tree's memory is freed only between turns of the event loop.
      await setImmediate();
    }
  };
  await Promise.all(Array.from({ length: AT_ONCE }, worker));
}

export async function readApplication(
  root: string,
  all: readonly ScanRules[],
  exclude: readonly string[],
): Promise<Application> {
  const files = listFiles(root, exclude);
  const { variables, commands, modules: wanted } = wantedBy(all);
  const skipped: Skipped[] = files.refused.map((each) => ({ ...each, matters: false }));
  const read = (path: string, limit: number): Buffer => {
    if (statSync(join(root, path)).size > limit) throw new Error(`it is larger than ${limit / 2 ** 20} MB`);
    return readFileSync(join(root, path));
  };
  const textOf = (path: string, limit: number = LIMITS.fileBytes): string =>
    new TextDecoder().decode(read(path, limit));
  const counted = insideModules(all.flatMap(({ imports }) => imports));
  const namesFramework = (text: string): boolean =>
    [...text.matchAll(/\b(?:from|import|require)[ (]+\\?["']?([\w@./-]+)/g)].some(([, name = ""]) =>
      counted.test(name),
    );
  /** Does `work` with a file, and names the file if that fails. */
  const trying = async (path: string, work: () => unknown, matters = (): boolean => false): Promise<void> => {
    try {
      await work();
    } catch (error) {
      const why = error instanceof RangeError ? "it is nested too deeply" : causeOf(error);
      skipped.push({ path, why, matters: matters() });
    }
  };

  const manifests: Manifest[] = [];
  const packages = new Set(all.flatMap((rules) => rules.packages));
  for (const path of files.manifests)
    await trying(path, async () => manifests.push(await readManifest(path, read(path, MANIFEST_BYTES), packages)));
  const projects = new Set(files.manifests.map((path) => folderOf(path).replace(/(^|\/)requirements$/, "")));
  const projectOf = (path: string): string => foldersAbove(path).find((folder) => projects.has(folder)) ?? "";

  const deployment = new Deployment([...variables, ...commands], projectOf);
  for (const path of files.deployment) await trying(path, () => deployment.add(path, textOf(path, MANIFEST_BYTES)));
  for (const path of files.unread)
    await trying(path, () => {
      if (namesFramework(textOf(path, MANIFEST_BYTES)))
        skipped.push({ path, why: `${posix.extname(path)} files are not read`, matters: true });
    });

  const aliases = new Map<string, Map<string, string>>();
  const unalias = (module: Module): Module => {
    const known = module.language === "typescript" ? aliasesFor(manifests, folderOf(module.path)) : null;
    for (const each of known?.size ? module.imports : []) {
      const [alias = ""] = /^(@[^/]+\/)?[^/]+/.exec(each.from) ?? [];
      const name = known?.get(alias);
      if (!name) continue;
      each.from = name + each.from.slice(alias.length);
      aliases.set(module.path, (aliases.get(module.path) ?? new Map<string, string>()).set(name, alias));
    }
    return module;
  };

  const graph = new ImportGraph(new Set(files.sources));
  const modules = new Map<string, Module>();
  const parsed = new Set<string>();
  const load = (path: string, whole: boolean): Promise<void> => {
    let text = "";
    const work = async (): Promise<void> => {
      text = textOf(path);
      const source = await parseSource(path, text);
      const outline = unalias(source.outline);
      const bears =
        outline.imports.some(({ from, name }) =>
          [from, `${from}.${name}`].some((each) => wanted[languageOf(path)].test(each)),
        ) ||
        variables.some((name) => text.includes(name)) ||
        (text.includes("setLevel") &&
          [...text.matchAll(/getLogger\(["']([\w.]+)/g)].some(([, name = ""]) => counted.test(name)));
      const module = whole || bears ? unalias(source.whole()) : null;
      if (module) modules.set(path, module);
      graph.add(module ?? outline);
      parsed.add(path);
    };
    return trying(path, work, () => namesFramework(text));
  };
  await inTurns(files.sources, (path) => load(path, false));

  // Values come from what those files import, and agents are run by what imports them. An index only hands on.
  const around = (next: (path: string) => string[]): string[] => {
    const found = new Set([...modules.keys()].flatMap(next));
    for (const path of found) if (isIndex(path)) for (const other of next(path)) found.add(other);
    return [...found].filter((path) => parsed.has(path) && !modules.has(path));
  };
  const neighbours = [...around((path) => graph.imported(path)), ...around((path) => graph.importers(path))];
  await inTurns(new Set(neighbours), (path) => load(path, true));

  const documents = new Set(files.deployment);
  const flow = new Flow(new Map([...modules].sort(([a], [b]) => (a < b ? -1 : 1))), graph, {
    lookups: all.flatMap(({ lookups, imports, companions }) =>
      Object.entries(lookups).map(([name, setting]) => ({
        method: namePattern([name], [...imports, ...companions]),
        setting,
      })),
    ),
    files: new Map(all.flatMap((rules) => Object.entries(rules.files))),
    readYaml(path) {
      try {
        return documents.has(path) && /\.ya?ml$/.test(path) ? loadYaml(textOf(path)) : undefined;
      } catch {
        return undefined;
      }
    },
  });
  skipped.sort((a, b) => (a.path < b.path ? -1 : 1));
  return { flow, sites: new Sites(flow), deployment, manifests, aliases, projectOf, files: parsed.size, skipped };
}
