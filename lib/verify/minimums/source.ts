/** The code of one release, without its tests, examples and vendored files. A file is parsed when it is first needed. */
import { readdirSync, readFileSync } from "node:fs";
import path from "node:path";
import { parsePackageUrl } from "../../model/package-url";
import { outlinePython } from "./python";
import type { Shape } from "./shape";
import { flatten, itemsOf, type Language } from "./tokens";
import { outlineTypeScript } from "./typescript";

const NOT_THE_PACKAGE =
  /^(_?_?tests?_?_?|docs?|examples?|templates|_?vendor(ed)?|node_modules|__pycache__|test_.*\.py|.*\.(test|spec)\..*)$/;

const FILES: Record<Language, { declarations: RegExp; running: RegExp; declared: RegExp }> = {
  python: {
    declarations: /\.pyi?$/,
    running: /\.py$/,
    declared: /\n(?: *class |def |async def )(\w+)|\n(\w+) ?[:=]/g,
  },
  typescript: {
    declarations: /\.d\.m?ts$/,
    running: /\.m?js$/,
    declared: /(?:class|function|interface|type|enum|const|let|var|namespace) ([\w$]+)| as ([\w$]+)/g,
  },
};

/** Links are not followed, so nothing outside the folder is read. */
function filesUnder(root: string, prefix = ""): string[] {
  return readdirSync(path.join(root, prefix), { withFileTypes: true }).flatMap((entry) => {
    if (NOT_THE_PACKAGE.test(entry.name)) return [];
    if (entry.isDirectory()) return filesUnder(root, `${prefix}${entry.name}/`);
    return entry.isFile() ? [prefix + entry.name] : [];
  });
}

export function nameOf(pkg: string): string {
  return parsePackageUrl(pkg)?.name ?? pkg;
}

function remember<Value>(known: Map<string, Value>, key: string, find: () => Value): Value {
  if (!known.has(key)) known.set(key, find());
  return known.get(key) as Value;
}

export class Source {
  readonly language: Language;
  private readonly files: string[];
  private readonly texts = new Map<string, string>();
  private readonly outlines = new Map<string, Shape>();
  private declaring: Map<string, Set<string>> | undefined;

  constructor(
    readonly pkg: string,
    private readonly folder: string,
  ) {
    this.language = pkg.startsWith("pkg:npm/") ? "typescript" : "python";
    this.files = filesUnder(folder).sort();
  }

  /** As Latin-1, which is much the fastest. Names are ASCII. */
  private text(file: string): string {
    return remember(this.texts, file, () => `\n${readFileSync(path.join(this.folder, file), "latin1")}`);
  }

  private filesOf(kind: "declarations" | "running", word = ""): string[] {
    return this.files.filter((file) => FILES[this.language][kind].test(file) && this.text(file).includes(word));
  }

  private outline(file: string): Shape {
    const outline = this.language === "python" ? outlinePython : outlineTypeScript;
    return remember(this.outlines, file, () => outline(this.text(file), file));
  }

  /** A release may ship no type declarations, or only require others. */
  has(kind: "declarations" | "running"): boolean {
    return this.files.some((file) => FILES[this.language][kind].test(file));
  }

  /** The classes, functions, types and constants of this name. */
  declared(name: string): Shape[] {
    if (!this.declaring) {
      this.declaring = new Map();
      for (const file of this.filesOf("declarations"))
        for (const [, one, other = ""] of this.text(file).matchAll(FILES[this.language].declared))
          remember(this.declaring, one ?? other, () => new Set<string>()).add(file);
    }
    return [...(this.declaring.get(name) ?? [])].flatMap((file) => this.outline(file).members.get(name) ?? []);
  }

  /** Every declaration in the files that hold this word. */
  declaredNear(word: string): [string, Shape][] {
    return this.filesOf("declarations", word).flatMap((file) =>
      [...this.outline(file).members].flatMap(([name, shapes]) =>
        shapes.map((shape): [string, Shape] => [name, shape]),
      ),
    );
  }

  /** Whether it takes the name from somewhere, and so may hand it on without declaring it. */
  imports(name: string): boolean {
    const statements = /\n *(?:from \S+ import (?:\([^)]*\)|.*)|(?:import|export) (?:type )?\{[^}]*\} from)/g;
    return this.filesOf("declarations", name).some((file) =>
      this.text(file)
        .match(statements)
        ?.some((statement) => itemsOf(statement, this.language).some((item) => flatten([item]).includes(name))),
    );
  }

  /** Whether running code holds the name as a whole string or, if it is in capitals, as a word. */
  reads(name: string): boolean {
    const isName = (token: string): boolean =>
      token === `"${name}` || token === `"${name}=` || (token === name && name === name.toUpperCase());
    // A regular expression in JavaScript can look like the start of a string, so each line is read by itself.
    const pieces = (text: string): string[] =>
      this.language === "python"
        ? [text]
        : text.split("\n").filter((line) => line.includes(name) && !/^\s*\*/.test(line));
    return this.filesOf("running", name).some((file) =>
      pieces(this.text(file)).some((piece) => flatten(itemsOf(piece, this.language)).some(isName)),
    );
  }

  hasModule(dotted: string): boolean {
    const stem = dotted.replaceAll(".", "/");
    return this.files.some((file) => file === `${stem}.py` || file === `${stem}/__init__.py`);
  }

  /** The packages that are always installed with it, each with its version where that is pinned exactly. */
  requires(): Map<string, string | null> {
    const entry = (url: string, version: string | undefined): [string, string | null] => [nameOf(url), version ?? null];
    if (this.language === "typescript") {
      const manifest = this.files.includes("package.json") ? this.text("package.json") : "{}";
      const { dependencies, peerDependencies } = JSON.parse(manifest) as Record<string, Record<string, string>>;
      return new Map(
        Object.entries({ ...peerDependencies, ...dependencies }).map(([name, range]) =>
          entry(name, /^\d+\.\d+\.\d+$/.exec(range)?.[0]),
        ),
      );
    }
    const metadata = this.files.find((file) => /^[^/]+\.dist-info\/METADATA$/.test(file));
    const lines = metadata ? this.text(metadata).matchAll(/^Requires-Dist: ([\w.-]+)(?:\[.*?\])?([^;\n]*)$/gm) : [];
    return new Map(
      [...lines].map(([, name, range = ""]) => entry(`pkg:pypi/${name}`, /^[ (]*==([\w.]+)\)?\s*$/.exec(range)?.[1])),
    );
  }
}
