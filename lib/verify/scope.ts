/** The files that a search's paths name. They are written as git's pathspecs: `src/`, `*.py`, `:!src/tests`. */
import type { Gap, Tree } from "./tree";

export interface Scope {
  /** From the path by which a file was reached to its own. */
  files: Map<string, string>;
  gaps: Gap[];
  /** The paths at which there is nothing. */
  missing: string[];
}

interface Pathspec {
  typed: string;
  exclude: boolean;
  /** The file or folder outside which it matches nothing. */
  root: string;
  matches(path: string): boolean;
}

const MAGIC = ["exclude", "glob", "icase", "literal", "top"];

function escape(text: string): string {
  return text.replace(/[\\^$.*+?()[\]{}|]/g, "\\$&");
}

function globSource(glob: string, any: string): string {
  return glob.replace(/\*\*\/|\*+|\[[!^]?[^\]]+\]|./gs, (token) => {
    if (token === "**/") return "(?:.*/)?";
    if (token.startsWith("*")) return token === "*" ? `${any}*` : ".*";
    if (token === "?") return any;
    return token.length > 1 ? token.replace(/^\[!/, "[^") : escape(token);
  });
}

function parse(typed: string, tree: Tree): Pathspec {
  const [, long = "", short = "", rest = ""] = /^(?::(?:\((.*?)\)|([!^/]*):?))?(.*)$/s.exec(typed) ?? [];
  const magic = long.split(",").filter(Boolean);
  const unknown = magic.find((word) => !MAGIC.includes(word));
  if (unknown) throw new SyntaxError(`a path cannot be marked :(${unknown})`);
  const place = rest
    .split("/")
    .filter((part) => part && part !== ".")
    .join("/");
  const found = tree.find(place);
  const wild = /[*?[]/.test(place) && !magic.includes("literal") && !(found && "path" in found);
  const source = wild
    ? globSource(place, magic.includes("glob") ? "[^/]" : ".") + (rest.endsWith("/") ? "/.*" : "")
    : `${escape(place)}${place ? "(?:/.*)?" : ".*"}`;
  const expression = new RegExp(`^${source}$`, magic.includes("icase") ? "is" : "s");
  return {
    typed,
    exclude: magic.includes("exclude") || /[!^]/.test(short),
    root: magic.includes("icase") ? "" : wild ? place.replace(/\/?[^/]*[*?[].*$/s, "") : place,
    matches: (path) => expression.test(path),
  };
}

/** Throws a SyntaxError. Without a path, the whole tree. */
export function scopeOf(tree: Tree, paths: readonly string[]): Scope {
  const specs = paths.map((typed) => parse(typed, tree));
  const included = specs.filter(({ exclude }) => !exclude);
  const kept = (path: string): boolean => !specs.some((spec) => spec.exclude && spec.matches(path));
  const scope: Scope = { files: new Map(), gaps: [], missing: [] };
  for (const { typed, root, matches } of included.length ? included : [parse(".", tree)]) {
    const { files, gaps } = tree.list(root);
    const matching = [...files].filter(([name]) => matches(name));
    if (!matching.length && !gaps.size) scope.missing.push(typed);
    for (const [name, own] of matching) if (kept(name)) scope.files.set(name, own);
    for (const [name, gap] of gaps) if (kept(name)) scope.gaps.push(gap);
  }
  return scope;
}
