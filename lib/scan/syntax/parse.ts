import python from "@ast-grep/lang-python";
import { parseAsync, registerDynamicLanguage, type SgNode } from "@ast-grep/napi";
import { lineOf, type Builder } from "./builder";
import { Python } from "./python";
import type { Language, Module } from "./tree";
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

const IMPORTS = {
  python: [{ kind: "import_statement" }, { kind: "import_from_statement" }],
  typescript: [
    { kind: "import_statement" },
    { kind: "export_statement", has: { field: "source", kind: "string" } },
    { kind: "call_expression", has: { field: "function", regex: "^(require|import)$" } },
  ],
};

export interface Parsed {
  /** Only its imports, which costs a tenth of reading it whole. */
  outline: Module;
  whole: () => Module;
}

/** Parses on another thread. Throws where the text is not valid. */
export async function parseSource(path: string, text: string): Promise<Parsed> {
  const language = languageOf(path);
  const root: SgNode = (await parseAsync(grammarOf(path), text)).root();
  const builder = (): Builder => new (language === "python" ? Python : TypeScript)(path, language);
  const outline = builder();
  for (const node of text.trim() ? root.findAll({ rule: { any: [...FAULTS, ...IMPORTS[language]] } }) : []) {
    if (node.kind() === "ERROR" || node.isLeaf()) throw new Error(`it cannot be parsed at line ${lineOf(node)}`);
    if (node.range().start.column) outline.branch(() => outline.statement(node));
    else outline.statement(node);
  }
  return {
    outline: outline.module,
    whole() {
      const walked = builder();
      walked.block(root);
      return walked.module;
    },
  };
}
