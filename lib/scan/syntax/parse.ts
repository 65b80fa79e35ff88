import python from "@ast-grep/lang-python";
import { parseAsync, registerDynamicLanguage, type NapiConfig, type SgNode } from "@ast-grep/napi";
import { lineOf } from "./builder";
import { Python } from "./python";
import type { Imported, Language, Module } from "./tree";
import { TypeScript } from "./typescript";

registerDynamicLanguage({ python });

/** Plain JavaScript may hold JSX, and `<T>value` in a .ts file is no JSX. */
function grammarOf(path: string): string {
  return path.endsWith(".py") ? "python" : /\.[cm]?ts$/.test(path) ? "TypeScript" : "Tsx";
}

export function languageOf(path: string): Language {
  return path.endsWith(".py") ? "python" : "typescript";
}

/** The parser marks what it skipped as an error, and makes up an empty token for what was missing. */
const FAULTS = [{ kind: "ERROR" }, { regex: "^$" }];
const PYTHON = [{ kind: "import_statement" }, { kind: "import_from_statement" }];
const STATIC = [{ kind: "import_statement" }, { kind: "export_statement", has: { field: "source", kind: "string" } }];
const DYNAMIC = { kind: "call_expression", has: { field: "function", regex: "^(require|import)$" } };

function faultsAndImports(language: Language, text: string): NapiConfig {
  const imports = language === "python" ? PYTHON : /\b(require|import)\s*\(/.test(text) ? [...STATIC, DYNAMIC] : STATIC;
  return { rule: { any: [...FAULTS, ...imports] } };
}

/** The grammar refuses a bare `&` in JSX's text and attributes, which is valid. */
function isAmpersand(node: SgNode): boolean {
  return ["jsx_element", "string"].includes(String(node.parent()?.kind())) && /^&[^{<]*$/.test(node.text());
}

/** From the text of a statement that the parser has found to be an import, since each call into the tree is slow. */
function importsIn(node: SgNode, statement: string, language: Language): Imported[] {
  if (language === "typescript") {
    const [, from] = /^(?!\w+\s+type\b)[^]*?(?:from|import|\()\s*["']([^"']*)["']/.exec(statement) ?? [];
    return from ? [{ from, name: null, always: !/^\w+\s*\(/.test(statement) }] : [];
  }
  const [, from, list = ""] =
    /^(?:from\s*(\S+?)\s*)?\bimport\b([^]*)/.exec(statement.replace(/#.*|[()\\]/g, " ")) ?? [];
  const names = list.split(",").flatMap((each) => /\S+/.exec(each) ?? []);
  const always = node.range().start.column === 0;
  return names.map((name) => (from ? { from, name, always } : { from: name, name: null, always }));
}

export interface Parsed {
  imports: Imported[];
  whole: () => Module;
}

/** Parses on another thread. Throws where the text is not valid. */
export async function parseSource(path: string, text: string): Promise<Parsed> {
  const language = languageOf(path);
  const root: SgNode = (await parseAsync(grammarOf(path), text)).root();
  const imports = (text.trim() ? root.findAll(faultsAndImports(language, text)) : []).flatMap((node) => {
    const statement = node.text();
    if (statement && node.kind() !== "ERROR") return importsIn(node, statement, language);
    if (isAmpersand(node)) return [];
    throw new Error(`it cannot be parsed at line ${lineOf(node)}`);
  });
  return {
    imports,
    whole() {
      const builder = new (language === "python" ? Python : TypeScript)(path, language);
      builder.block(root);
      return builder.module;
    },
  };
}
