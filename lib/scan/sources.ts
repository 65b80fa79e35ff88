/** An application's code: every file for its imports, and whole only those that bear on a framework. */
import { basename, posix, resolve } from "node:path";
import { setImmediate } from "node:timers/promises";
import { ImportGraph, isIndex } from "./flow/imports";
import type { Project } from "./project";
import { languageOf, parseSource } from "./syntax/parse";
import type { Imported, Module } from "./syntax/tree";
import { aliasesFor, MANIFEST_BYTES } from "./versions";
import { folderOf } from "./versions/folders";

/** Parsing goes on in other threads while this one walks a tree. */
const AT_ONCE = 4;

async function inTurns(paths: Iterable<string>, work: (path: string) => Promise<void>): Promise<void> {
  const queue = [...paths].values();
  const worker = async (): Promise<void> => {
    for (const path of queue) {
      await work(path);
      // A tree's memory is freed only between turns of the event loop.
      await setImmediate();
    }
  };
  await Promise.all(Array.from({ length: AT_ONCE }, worker));
}

export class Sources {
  readonly graph: ImportGraph;
  readonly modules = new Map<string, Module>();
  /** For each file that could be parsed, all that it imports: `google.adk`, and `google.adk.Agent`. */
  readonly imported = new Map<string, string[]>();
  /** For each file, the npm aliases that it imports, by the package that they stand for. */
  readonly aliases = new Map<string, Map<string, string>>();

  private readonly spelt = new Map<string, boolean>();

  /** `counted` matches the modules that make a file one of a framework's. */
  constructor(
    private readonly project: Project,
    private readonly counted: RegExp,
  ) {
    this.graph = new ImportGraph(new Set(project.files.sources), basename(resolve(project.root)));
  }

  /** Reads whole the files that import one of `modules`. */
  async readAll(modules: RegExp): Promise<void> {
    const { project } = this;
    await inTurns(project.files.sources, (path) =>
      this.read(path, (names) => names.some((name) => modules.test(name))),
    );
    for (const path of project.files.unread)
      await project.trying(path, () => {
        if (this.namesFramework(project.textOf(path, MANIFEST_BYTES)))
          project.skipped.push({ path, why: `${posix.extname(path)} files are not read`, matters: true });
      });
  }

  /** Also reads whole those that are `wanted`, and then the neighbours of all. */
  async readAround(wanted: (imported: readonly string[], text: string) => boolean): Promise<void> {
    const unread = (path: string): boolean => this.imported.has(path) && !this.modules.has(path);
    const whole = (paths: string[]): Promise<void> => inTurns(new Set(paths), (path) => this.read(path, () => true));
    const rest = [...this.imported].filter(([path, names]) => unread(path) && wanted(names, this.project.textOf(path)));
    await whole(rest.map(([path]) => path));
    // Values come from what those files import, and agents are run by what imports them. An index only hands on.
    const around = (next: (path: string) => string[]): string[] => {
      const found = new Set([...this.modules.keys()].flatMap(next));
      for (const path of found) if (isIndex(path)) for (const other of next(path)) found.add(other);
      return [...found].filter(unread);
    };
    await whole([...around((path) => this.graph.imported(path)), ...around((path) => this.graph.importers(path))]);
  }

  /** Whether this word is anywhere in the text of a program that the file is part of. */
  programSpells(path: string, word: string): boolean {
    return this.graph.programsOf(path).some((program) => {
      const key = `${word} ${program}`;
      const spells = (file: string): boolean => !this.imported.has(file) || this.project.textOf(file).includes(word);
      if (!this.spelt.has(key)) this.spelt.set(key, [...this.graph.loadedWith(program, false)].some(spells));
      return this.spelt.get(key);
    });
  }

  private read(path: string, isWanted: (imported: readonly string[]) => boolean): Promise<void> {
    let text = "";
    const work = async (): Promise<void> => {
      text = this.project.textOf(path);
      const source = await parseSource(path, text);
      const outline = this.withoutAliases(path, source.imports);
      const names = outline.flatMap(({ from, name }) => [from, `${from}.${name}`]);
      const whole = isWanted(names) ? source.whole() : null;
      if (whole) this.modules.set(path, whole);
      this.graph.add(path, whole ? this.withoutAliases(path, whole.imports) : outline);
      this.imported.set(path, names);
    };
    return this.project.trying(path, work, () => this.namesFramework(text));
  }

  /** By its text, for a file that cannot be parsed. */
  private namesFramework(text: string): boolean {
    const imports = [...text.matchAll(/\b(?:from|import|require)[ (]+\\?["']?([\w@./-]+)/g)];
    return imports.some(([, name = ""]) => this.counted.test(name));
  }

  private withoutAliases(path: string, imports: Imported[]): Imported[] {
    const known = languageOf(path) === "typescript" ? aliasesFor(this.project.manifests, folderOf(path)) : null;
    for (const each of known?.size ? imports : []) {
      const [alias = ""] = /^(@[^/]+\/)?[^/]+/.exec(each.from) ?? [];
      const name = known?.get(alias);
      if (!name) continue;
      each.from = name + each.from.slice(alias.length);
      this.aliases.set(path, (this.aliases.get(path) ?? new Map<string, string>()).set(name, alias));
    }
    return imports;
  }
}
