/** Which of an application's own files import which. */
import { posix } from "node:path";
import type { Imported } from "../syntax/tree";
import { folderOf, upFrom } from "../versions/folders";

const ENDINGS = ["ts", "tsx", "mts", "cts", "js", "jsx", "mjs", "cjs"];
const TEST = /(^|\/)(tests?|__tests__|e2e)\/|(^|\/)(test_[^/]*|conftest)\.py$|[._](test|spec)\.\w+$/;

export function isTest(path: string): boolean {
  return TEST.test(path);
}

/** A file that mostly hands on the names of others. */
export function isIndex(path: string): boolean {
  return /(^|\/)(__init__|index)\.\w+$/.test(path);
}

/** From the file's own folder up to the root, which is "". */
export function foldersAbove(path: string): string[] {
  return upFrom(folderOf(path));
}

function closure(start: string, next: (path: string) => Iterable<string>): Set<string> {
  const found = new Set([start]);
  for (const path of found) for (const other of next(path)) found.add(other);
  return found;
}

export class ImportGraph {
  /** For each file, those that it imports, and whether it always does. */
  private readonly edges = new Map<string, Map<string, boolean>>();
  private readonly reverse = new Map<string, Set<string>>();
  private readonly located = new Map<string, string[]>();
  private readonly reached = [new Map<string, Set<string>>(), new Map<string, Set<string>>()] as const;
  private readonly entries = new Map<string, string[]>();

  /** `rootName` is the folder's own, by which its files import each other if it is a package. */
  constructor(
    private readonly paths: ReadonlySet<string>,
    private readonly rootName: string,
  ) {}

  add(path: string, imports: readonly Imported[]): void {
    const edges = new Map<string, boolean>();
    const link = (other: string | null | undefined, always: boolean): void => {
      if (!other || other === path) return;
      edges.set(other, always || Boolean(edges.get(other)));
      this.reverse.set(other, (this.reverse.get(other) ?? new Set<string>()).add(path));
    };
    for (const each of imports) {
      link(this.locate(path, each.from), each.always);
      link(this.submodule(path, each), each.always);
    }
    // Python runs a package's `__init__.py` before any of its modules.
    const packages = path.endsWith(".py") ? foldersAbove(path).map((folder) => posix.join(folder, "__init__.py")) : [];
    link(
      packages.find((other) => other !== path && this.paths.has(other)),
      true,
    );
    this.edges.set(path, edges);
  }

  /** The application's own file that `from` names in the file at `path`. */
  locate(path: string, from: string): string | null {
    const isPython = path.endsWith(".py");
    const key = `${isPython} ${folderOf(path)}\0${from}`;
    let found = this.located.get(key);
    if (!found) {
      found = (isPython ? this.pythonFiles(path, from) : this.scriptFiles(path, from)).filter((file) =>
        this.paths.has(file),
      );
      this.located.set(key, found);
    }
    return found.find((other) => other !== path) ?? null;
  }

  /** `from package import module`. */
  submodule(path: string, { from, name }: Pick<Imported, "from" | "name">): string | null {
    return name && path.endsWith(".py") ? this.locate(path, from + (from.endsWith(".") ? "" : ".") + name) : null;
  }

  /** A program may be started from its own folder, or from any above it that is no package. */
  private pythonFiles(path: string, from: string): string[] {
    const [, dots = "", name = ""] = /^(\.*)(.*)/.exec(from) ?? [];
    const above = foldersAbove(path);
    const roots = dots
      ? above.slice(dots.length - 1, dots.length)
      : above
          .filter((folder, up) => !up || !folder || !this.paths.has(`${folder}/__init__.py`))
          .flatMap((folder) => [folder, folder ? `${folder}/src` : "src"]);
    const stems = roots.map((root) => [root, name.replaceAll(".", "/")].filter(Boolean).join("/"));
    const [top, ...inner] = name.split(".");
    if (!dots && top === this.rootName && this.paths.has("__init__.py")) stems.push(inner.join("/"));
    return stems.flatMap((stem) => [`${stem}.py`, stem ? `${stem}/__init__.py` : "__init__.py"]);
  }

  private scriptFiles(path: string, from: string): string[] {
    const aliased = /^[@~]\/(.*)/.exec(from)?.[1];
    const stems = aliased
      ? foldersAbove(path).flatMap((folder) => [posix.join(folder, aliased), posix.join(folder, "src", aliased)])
      : from.startsWith(".")
        ? [posix.join(posix.dirname(path), from)]
        : [];
    return stems.flatMap((stem) => [
      stem,
      ...ENDINGS.map((ending) => `${stem.replace(/\.[cm]?jsx?$/, "")}.${ending}`),
      ...ENDINGS.map((ending) => `${stem}/index.${ending}`.replace(/^\.\/|\/(?=\/)/, "")),
    ]);
  }

  imported(path: string): string[] {
    return [...(this.edges.get(path)?.keys() ?? [])];
  }

  importers(path: string): string[] {
    return [...(this.reverse.get(path) ?? [])];
  }

  /** The files that are loaded with this one: all that may be, or those that `always` are. */
  loadedWith(path: string, always: boolean): ReadonlySet<string> {
    const known = this.reached[always ? 1 : 0];
    const next = (each: string): string[] =>
      [...(this.edges.get(each) ?? [])].flatMap(([other, certain]) => (certain || !always ? other : []));
    return known.get(path) ?? known.set(path, closure(path, next)).get(path) ?? new Set();
  }

  /** The programs that a file is part of: the files, tests aside, that lead to it and that nothing imports. */
  programsOf(path: string): string[] {
    const known = this.entries.get(path);
    if (known) return known;
    const importers = (each: string): string[] => this.importers(each).filter((other) => !isTest(other));
    const roots = [...closure(path, importers)].filter((each) => !importers(each).length);
    this.entries.set(path, roots.length ? roots : [path]);
    return this.programsOf(path);
  }
}
