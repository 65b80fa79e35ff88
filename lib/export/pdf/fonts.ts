import { readFileSync } from "node:fs";
import path from "node:path";
import { create, type Font } from "fontkit";

const FACES = [
  ["Sans", "400Regular"],
  ["Sans", "400Regular_Italic"],
  ["Sans", "600SemiBold"],
  ["Mono", "400Regular"],
] as const;

/** `root` is the folder that holds the app's node_modules. */
export function fontFiles(root: string): string[] {
  return FACES.map(([family, face]) =>
    path.join(
      root,
      "node_modules/@expo-google-fonts",
      `ibm-plex-${family.toLowerCase()}`,
      face,
      `IBMPlex${family}_${face}.ttf`,
    ),
  );
}

let covered: Set<number> | undefined;

/**
 * Replaces each character that the text faces lack, and lists them. Left to itself Typst would either refuse the
 * document or borrow a font from the machine, and the same content would then give different files.
 */
export function withinFonts(text: string, root: string): { text: string; missing: string[] } {
  const glyphs = (covered ??= fontFiles(root)
    .filter((file) => file.includes("PlexSans"))
    .map((file) => new Set((create(readFileSync(file)) as Font).characterSet))
    .reduce((shared, face) => new Set([...shared].filter((code) => face.has(code)))));
  const missing = new Set<string>();
  const replaced = text.replace(/[^ -~\n]/gu, (character) => {
    if (glyphs.has(character.codePointAt(0) ?? 0) && !/\p{C}/u.test(character)) return character;
    missing.add(character);
    return "\uFFFD";
  });
  return { text: replaced, missing: [...missing] };
}
