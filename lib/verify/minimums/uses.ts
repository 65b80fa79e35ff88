/** The names that a setting uses, and what each is used as. */
import { leavesOf } from "../../model/inline";
import { readSetting } from "../../model/setting";
import { inside, isWord, itemsOf, splitAt, stringOf, type Item, type Language } from "./tokens";

export interface Use {
  name: string;
  /**
   * A `symbol` is a class or function. A `keyword` is an argument's name or an option, a `key` is one in quotes, and a
   * `value` is a string given to either. A `literal` is an environment variable or a flag.
   */
  role: "symbol" | "member" | "keyword" | "key" | "value" | "literal" | "module";
  /** What it is a member, keyword, key or value of. */
  parent: Use | null;
  /** The variable that a member is read from, which hints at its class. */
  receiver?: string;
  /** Set where it may as well be the reader's own name. */
  optional?: boolean;
}

const LANGUAGE = new Set(
  "True False None true false null undefined new await async lambda def return import from const let with as for in if".split(
    " ",
  ),
);

/** The standard libraries' names, and those of the two that everybody's examples use. */
const STANDARD = new Set(
  `logging asyncio os frozenset set dict list str int float print Decimal Path timedelta SystemExit AbortSignal
  AbortController JSON Set Map URL process console map has filter includes z express`.split(/\s+/),
);

const VARIABLE = /^[A-Z][A-Z\d]*(_[A-Z\d]+)+$/;

/** `timeout` and `store` are declared all over a package, and `tool_timeout` is not. */
export function isDistinctive(name: string): boolean {
  return /[a-z\d][_A-Z]/.test(name);
}

class Reader {
  readonly uses: Use[] = [];
  /** The class of each variable that the setting assigns. */
  private readonly bound = new Map<string, Use>();

  constructor(private readonly language: Language) {}

  private add(name: string, role: Use["role"], parent: Use | null = null, rest: Partial<Use> = {}): Use {
    const use = { name, role, parent, ...rest };
    this.uses.push(use);
    return use;
  }

  span(code: string): void {
    const [, variable = "", value = ""] = /^(\w+)(?:=(\S*))?$/.exec(code) ?? [];
    const [, assigned, made] = /^(\w+) = ([A-Z]\w*\(.*)$/.exec(code) ?? [];
    if (variable.startsWith("OTEL_EXPORTER_")) {
      // OpenTelemetry reads these itself, whether or not the framework names them.
    } else if (VARIABLE.test(variable)) {
      this.add(variable, "literal");
      if (/^[a-z]+_\w+=?$/.test(value)) this.add(value.replace(/=$/, ""), "literal");
    } else if (assigned && made) {
      const first = this.uses.length;
      this.span(made);
      if (this.uses[first]) this.bound.set(assigned, this.uses[first]);
    } else if (/^@?[\w.]+[-/:[][^\s(]*$/.test(code)) {
      // A package, an extra or a path.
    } else if (/^[a-z]+ [a-z]/.test(code) && !LANGUAGE.has(code.split(" ")[0] ?? "")) {
      for (const word of code.split(" ")) if (/^--|^[a-z]+[A-Z]/.test(word)) this.add(word, "literal");
    } else if (/^[a-z_]+(\.[a-z_]+){2,}$/.test(code)) this.add(code, "module", null, { optional: true });
    else if (/^[a-z]\w*$/.test(code)) {
      if (isDistinctive(code)) this.add(code, "keyword", null, { optional: true });
    } else this.list(itemsOf(code, this.language), null, false);
  }

  /** Arguments, or the entries of an object. */
  private list(items: readonly Item[], parent: Use | null, braces: boolean): void {
    for (const piece of splitAt(items, ",")) {
      const [first, mark, ...rest] = piece;
      const key = stringOf(first);
      const isKeyword = mark === "=" || (mark === ":" && this.language === "typescript");
      if (key !== null && mark === ":") this.expression(rest, this.add(key, "key", parent, { optional: true }));
      else if (isWord(first) && (isKeyword || (braces && !mark && this.language === "typescript")))
        this.expression(rest, this.add(first, "keyword", parent));
      else this.expression(inside(first, "[") && mark === ":" ? rest : piece, parent);
    }
  }

  private expression(items: readonly Item[], parent: Use | null): void {
    for (let index = 0; index < items.length; index++) {
      const item = items[index];
      const text = stringOf(item);
      if (text !== null) {
        if ((parent?.role === "keyword" || parent?.role === "key") && /^[a-z][\w-]*$/i.test(text))
          this.add(text, "value", parent, { optional: true });
      } else if (typeof item === "object") {
        if (items[index + 1] !== "=>") this.list(item.items, parent, item.open === "{");
      } else if (isWord(item) && !LANGUAGE.has(item)) index = this.chain(items, index, parent !== null) - 1;
    }
  }

  /** Reads `a.b(c).d`, and gives the index after it. */
  private chain(items: readonly Item[], start: number, isArgument: boolean): number {
    const head = items[start] as string;
    const before = this.uses.length;
    const isSymbol = /^[A-Z]/.test(head) || items[start - 1] === "@" || inside(items[start + 1], "(");
    const isAlone = items[start + 1] !== ".";
    let last = this.bound.get(head) ?? null;
    if (isSymbol) last = this.add(head, "symbol");
    else if (isAlone && isDistinctive(head)) this.add(head, "symbol", null, { optional: true });
    let receiver = head;
    let index = start + 1;
    for (; index < items.length; index++) {
      const [item, next] = [items[index], items[index + 1]];
      const key = stringOf(inside(item, "[")?.[0]);
      if (key) last = this.add(key, "key", last, { optional: true });
      else if (typeof item === "object" && item.open === "(") this.list(item.items, last, false);
      else if (item === "." && isWord(next)) {
        const after = items[++index + 1];
        const isUsed = inside(after, "(") || (after === "=" && !isArgument) || /^[A-Z]/.test(next);
        if (STANDARD.has(next)) last = null;
        else if (!last && VARIABLE.test(next)) this.add(next, "literal");
        else if (isArgument && !isUsed && !isDistinctive(next)) last = null;
        else last = this.add(next, "member", last?.optional ? null : last, { receiver, optional: !isUsed });
        receiver = next;
      } else break;
    }
    if (STANDARD.has(head)) this.uses.length = before;
    return index;
  }
}

const AVOIDS = /\b(leave|leaving|not?|never|instead of|in place of|replace|unless|drop)\b/i;
const AVOIDS_CODE = /\b(instead of|in place of|not pass|combined with) $/i;
const CLAUSE_END = /[.;:] |, (?!`)| with /;

/** The code in a setting, without what it says to leave out. */
function recommendedCode(setting: string): string[] {
  const leaves = leavesOf(readSetting(setting).spans);
  const prose = leaves.map(({ kind, text }) => (kind === "code" ? "`" : text));
  return leaves.flatMap(({ kind, text }, index) => {
    const before = prose.slice(0, index).join("");
    const after = prose.slice(index + 1).join("");
    const avoided = /^[\w.]+$/.test(text)
      ? AVOIDS.test(`${before}\``.split(CLAUSE_END).at(-1) ?? "") || /left off/.test(after.split(CLAUSE_END)[0] ?? "")
      : AVOIDS_CODE.test(before);
    return kind === "code" && !avoided ? [text] : [];
  });
}

/** A parent stands before its children. */
export function usesOf(setting: string, language: Language): Use[] {
  const reader = new Reader(language);
  for (const code of recommendedCode(setting)) reader.span(code);
  const { uses } = reader;
  const isRepeated = (use: Use): boolean =>
    use.role === "keyword" &&
    Boolean(use.optional) &&
    uses.some(({ name, optional }) => name === use.name && !optional);
  return uses.filter((use) => !isRepeated(use));
}
