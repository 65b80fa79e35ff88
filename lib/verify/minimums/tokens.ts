/** Python and TypeScript as words, strings and nested brackets, without comments. That is enough to find declarations. */

export interface Group {
  open: string;
  items: Item[];
}

/** A string is `"` and its content. A line break outside brackets, in Python, comes with the next line's indent. */
export type Item = string | Group;

export type Language = "python" | "typescript";

const TOKENS: Record<Language, RegExp> = {
  python:
    /#.*|\\\r?\n|(?:\r?\n[ \t]*)+|[rbfu]{0,2}(?:"""(?:[^\\"]+|\\[^]|"(?!""))*"""|'''(?:[^\\']+|\\[^]|'(?!''))*'''|"(?:\\[^]|[^"\\\n])*"|'(?:\\[^]|[^'\\\n])*')|\w+|->|[=!<>]=|\*\*|\S/gi,
  typescript: /\/\/.*|\/\*[^]*?\*\/|"(?:\\.|[^"\\\n])*"|'(?:\\.|[^'\\\n])*'|`[^`]*`|[\w$]+|=>|\.\.\.|\S/g,
};

export function itemsOf(code: string, language: Language): Item[] {
  const outer: Item[][] = [];
  let items: Item[] = [];
  for (const token of code.match(TOKENS[language]) ?? []) {
    const first = token[0] ?? "";
    if (token.length === 1 && "([{".includes(token)) {
      const group = { open: token, items: [] };
      items.push(group);
      outer.push(items);
      items = group.items;
    } else if (token.length === 1 && ")]}".includes(token)) items = outer.pop() ?? items;
    else if (first === "\n" || first === "\r") {
      if (!outer.length) items.push(token.slice(token.lastIndexOf("\n")));
    } else if (language === "python" ? first === "#" || first === "\\" : first === "/" && token.length > 1) continue;
    else if ("\"'`".includes(token.at(-1) ?? "") && token.length > 1) items.push(`"${token.replace(/^\w*.|.$/g, "")}`);
    else items.push(token);
  }
  return outer[0] ?? items;
}

export function isWord(item: Item | undefined): item is string & { word: true } {
  return typeof item === "string" && /^[A-Za-z_$]/.test(item);
}

export function stringOf(item: Item | undefined): string | null {
  return typeof item === "string" && item[0] === '"' ? item.slice(1) : null;
}

/** What stands between the brackets, where `item` opens with this one. */
export function inside(item: Item | undefined, open: string): Item[] | null {
  return typeof item === "object" && item.open === open ? item.items : null;
}

export function splitAt(items: readonly Item[], mark: string): Item[][] {
  const pieces: Item[][] = [[]];
  for (const item of items) {
    if (item === mark) pieces.push([]);
    else pieces.at(-1)?.push(item);
  }
  return pieces.filter((piece) => piece.length);
}

export function flatten(items: readonly Item[], tokens: string[] = []): string[] {
  for (const item of items) {
    if (typeof item === "string") tokens.push(item);
    else flatten(item.items, tokens);
  }
  return tokens;
}
