import slugify from "@sindresorhus/slugify";

const LONGEST = 80;

export function fileStem(file: string): string {
  return (file.split(/[/\\]/).at(-1) ?? file)
    .normalize("NFC")
    .replace(/\.(md|markdown|txt)$/i, "")
    .trim();
}

function toSlug(text: string): string {
  return slugify(text.slice(0, 300), { decamelize: false })
    .replace(/[^a-z0-9]+/g, "-")
    .slice(0, LONGEST)
    .replace(/^-|-$/g, "");
}

/** From the file's name, else the framework's. A name with no Latin spelling is written as its code points. */
export function slugFor(file: string, name: string): string {
  const codePoints = [...name].map((character) => character.codePointAt(0)?.toString(36)).join("");
  return toSlug(fileStem(file)) || toSlug(name) || toSlug(`framework-${codePoints}`);
}
