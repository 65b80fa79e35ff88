// Strings are matched too, so that a "#" or "//" inside one starts no comment.
const STRING = /"(?:\\.|[^"\\\n])*"|'(?:\\.|[^'\\\n])*'/.source;
const PYTHON = new RegExp(`(?<comment>#.*|(?<=^ *)"""[^]*?""")|"""[^]*?"""|'''[^]*?'''|${STRING}`, "gm");
const TYPESCRIPT = new RegExp(`(?<comment>(?<!\\S)(?://.*|/\\*[^]*?\\*/))|\`(?:\\\\.|[^\`\\\\])*\`|${STRING}`, "g");

/** A program as code and comments in turn, code first. */
export function splitComments(name: string, text: string): string[] {
  const pieces: string[] = [];
  let from = 0;
  for (const { groups, index } of text.matchAll(name.endsWith(".py") ? PYTHON : TYPESCRIPT)) {
    if (!groups?.comment) continue;
    pieces.push(text.slice(from, index), groups.comment);
    from = index + groups.comment.length;
  }
  return [...pieces, text.slice(from)];
}
