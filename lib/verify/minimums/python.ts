/** The declarations of a Python module. */
import { addMember, newShape, type Shape } from "./shape";
import { flatten, inside, isWord, itemsOf, splitAt, stringOf, type Item } from "./tokens";

function upTo(items: readonly Item[], mark: string): Item[] {
  return items.slice(0, items.includes(mark) ? items.indexOf(mark) : undefined);
}

function annotate(shape: Shape, annotation: readonly Item[]): void {
  const tokens = flatten(annotation);
  for (const token of tokens) {
    const text = stringOf(token);
    if (text !== null && tokens.includes("Literal")) shape.strings.add(text);
    else for (const name of (text ?? token).match(/[A-Za-z_]\w*/g) ?? []) shape.types.push({ name });
  }
}

function addParameters(shape: Shape, parameters: readonly Item[]): void {
  for (const piece of splitAt(parameters, ",")) {
    const [first, ...rest] = upTo(piece, "=");
    if (isWord(first)) annotate(addMember(shape, first, "data"), rest);
    else if (first === "**") {
      const unpacked = inside(rest[rest.indexOf("Unpack") + 1], "[");
      if (unpacked) annotate(shape, unpacked);
      else shape.open = true;
    }
  }
}

function linesOf(code: string): { indent: number; items: Item[] }[] {
  const lines = [{ indent: 0, items: [] as Item[] }];
  for (const item of itemsOf(code, "python")) {
    if (typeof item === "string" && item[0] === "\n") lines.push({ indent: item.length - 1, items: [] });
    else lines.at(-1)?.items.push(item);
  }
  return lines.filter(({ items }) => items.length);
}

/** After `from a import B as _B`, the type `_B` is B. */
function withoutRenames(code: string): string {
  const statements = code.match(/^ *from \S+ import (?:\([^)]*\)|.*)/gm) ?? [];
  const renames = [...statements.join().matchAll(/(\w+) as (_?[A-Z]\w*)/g)];
  const originals = new Map(renames.map(([, original = "", alias]) => [alias, original]));
  return originals.size ? code.replace(/(?<!class )\b_?[A-Z]\w*/g, (word) => originals.get(word) ?? word) : code;
}

/** The module, whose members are its declarations. */
export function outlinePython(code: string, file: string): Shape {
  const outline = newShape("data", file);
  let scopes: { indent: number; shape: Shape }[] = [];
  for (const { indent, items } of linesOf(withoutRenames(code))) {
    scopes = scopes.filter((scope) => scope.indent < indent);
    const owner = scopes.at(-1)?.shape ?? outline;
    const top = scopes[0]?.shape;
    const [first, second, third, fourth] = items[0] === "async" ? items.slice(1) : items;
    if (top && items.length > 1)
      for (const text of flatten(items).map(stringOf)) if (text && text.length < 80) top.strings.add(text);

    if ((first === "class" || first === "def") && isWord(second)) {
      const kind = first === "class" ? "class" : "function";
      const name = second === ("__init__" as string) ? "constructor" : second;
      const shape = owner.kind === "function" ? newShape(kind, file) : addMember(owner, name, kind);
      const parenthesis = inside(third, "(") ?? inside(fourth, "(") ?? [];
      if (kind === "function") addParameters(shape, parenthesis);
      else shape.types.push(...parenthesis.filter(isWord).map((base) => ({ name: base })));
      scopes.push({ indent, shape });
    } else if (owner.kind === "function") {
      if (top && first === "self" && isWord(third) && (fourth === "=" || fourth === ":"))
        addMember(top, third, "attribute");
    } else if (isWord(first) && (second === ":" || second === "=") && third !== undefined) {
      const isAlias = owner === outline && (second === "=" || third === "TypeAlias");
      const isField = owner === outline || (second === ":" && third !== "ClassVar");
      annotate(addMember(owner, first, isField ? "data" : "attribute"), (isAlias ? items : upTo(items, "=")).slice(2));
    }
  }
  return outline;
}
