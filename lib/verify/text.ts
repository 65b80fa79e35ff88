import { isUtf8 } from "node:buffer";

export interface Text {
  lines: string[];
  /** `ascii` where the encoding is unknown, so that no other character can be trusted. */
  legible: "all" | "ascii";
  binary: boolean;
}

const MARKS = new Map([
  ["fffe", "utf-16le"],
  ["feff", "utf-16be"],
]);

/** Every file is read as far as it can be. Without its zero bytes, even unmarked UTF-16 or UTF-32 shows its ASCII. */
export function decodeText(bytes: Buffer): Text {
  const marked = MARKS.get(bytes.toString("hex", 0, 2));
  const text = new TextDecoder(marked).decode(bytes);
  const zeros = text.includes("\0");
  const valid = Boolean(marked) || isUtf8(bytes);
  const lines = text.replaceAll("\0", "").split(/\r?\n/);
  if (lines.at(-1) === "") lines.pop();
  return { lines, legible: valid && !zeros ? "all" : "ascii", binary: zeros && !valid };
}
