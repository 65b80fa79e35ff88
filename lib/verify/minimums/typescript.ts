/** The declarations of a TypeScript declaration file. */
import { addMember, newShape, type Shape } from "./shape";
import { inside, isWord, itemsOf, splitAt, stringOf, type Item } from "./tokens";

const KINDS = new Map<Item | undefined, Shape["kind"]>([
  ["class", "class"],
  ["function", "function"],
  ...["interface", "type", "enum", "const", "let", "var", "namespace"].map((word) => [word, "data"] as const),
]);

const MODIFIERS = new Set<Item | undefined>(
  "readonly static abstract public get set declare const function".split(" "),
);

/** Leaves out type parameters, whose bounds say nothing of the members. */
function afterGenerics(items: readonly Item[]): readonly Item[] {
  let depth = 0;
  const end = items.findIndex((item) => (depth += Number(item === "<") - Number(item === ">")) === 0);
  return items[0] === "<" ? items.slice(end + 1) : items;
}

function annotate(shape: Shape, items: readonly Item[]): void {
  const within: string[] = [];
  items.forEach((item, index) => {
    if (item === "<") within.push(String(items[index - 1]));
    if (item === ">") within.pop();
    const next = items[index + 1];
    const text = stringOf(item);
    if (text !== null) shape.strings.add(text);
    else if (isWord(item)) {
      const member = stringOf(inside(next, "[")?.[0]) ?? undefined;
      if (next !== ":" && next !== "?") shape.types.push({ name: item, member, within: [...within] });
      if (item === ("Record" as string)) shape.open = true;
    } else if (typeof item === "object") (item.open === "{" ? addMembers : annotate)(shape, item.items);
  });
}

/** A function's members are the options that it takes, not those of what it returns. */
function declare(shape: Shape, rest: readonly Item[]): void {
  const items = afterGenerics(rest);
  const parameters = inside(items[0], "(");
  const bounds = rest.slice(0, rest.length - items.length);
  annotate(shape, shape.kind === "function" && parameters ? [...bounds, ...parameters] : items);
}

function addMembers(owner: Shape, body: readonly Item[]): void {
  const separator = body.includes(";") || body.includes(":") ? ";" : ",";
  for (const piece of splitAt(body, separator)) {
    const start = piece.findIndex((item, index) => !MODIFIERS.has(item) || !isWord(piece[index + 1]));
    const [first, ...rest] = piece.slice(start).filter((item, index) => index !== 1 || item !== "?");
    const name = isWord(first) ? first : stringOf(first);
    if (name === "private" || name === "protected") continue;
    if (name) {
      const isMethod = rest[0] === "<" || inside(rest[0], "(");
      declare(addMember(owner, name, isMethod ? "function" : owner.kind === "class" ? "attribute" : "data"), rest);
    } else {
      // An index signature, a mapped type or a call signature.
      owner.open ||= Boolean(inside(first, "["));
      annotate(owner, piece);
    }
  }
}

/** A bundle's chunks export to each other under names of a letter or two. */
function isMinified(name: string): boolean {
  return name.length <= 2;
}

/** The module, whose members are its declarations and the other names that it exports them under. */
export function outlineTypeScript(code: string, file: string): Shape {
  const outline = newShape("data", file);
  const items = itemsOf(code, "typescript");
  for (let index = 0; index < items.length; index++) {
    const [kind, name] = [KINDS.get(items[index]), items[index + 1]];
    if (items[index] === "export")
      for (const [original, , alias] of splitAt(inside(name, "{") ?? [], ","))
        if (isWord(original) && isWord(alias) && !isMinified(original) && !isMinified(alias))
          addMember(outline, alias, "data").types.push({ name: original });
    if (!kind || !isWord(name) || items[index - 1] === "import") continue;
    const endsInBody = kind === "class" || ["interface", "enum", "namespace"].includes(items[index] as string);
    const start = index + 2;
    for (let depth = 0; index < items.length && items[index] !== ";"; index++) {
      depth += Number(items[index] === "<") - Number(items[index] === ">");
      if (endsInBody && !depth && inside(items[index], "{")) break;
    }
    const shape = addMember(outline, name, kind);
    const rest = items.slice(start, index + 1);
    const heritage = afterGenerics(rest);
    // Of `extends Base<A> implements B` only the base brings members.
    if (kind !== "class") declare(shape, rest);
    else annotate(shape, [...(heritage[0] === "extends" ? heritage.slice(1, 2) : []), ...heritage.slice(-1)]);
  }
  return outline;
}
