/**
 * Where people's text and markdown disagree about how a line starts. Such a start is marked for the parser with a
 * control character, which no source text holds, and restored afterwards. Lines keep their numbers.
 */
const HIDDEN = "\x01";
const TYPED = "\x02";

export const CONFLICT_MARKER = /^([<>|])\1{6}(?: |$)|^={7}$/;
const NUMBERED = /^\s*\d{1,9}[.)](?:\s|$)/;

function endsMidSentence(line = ""): boolean {
  return /[\p{L}\p{N},]$/u.test(line) && !/^\s*[#|>]/.test(line) && line.trim().split(" ", 4).length === 4;
}

export function markLineStarts(lines: readonly string[]): string[] {
  let conflict = false;
  return lines.map((line, index) => {
    if (CONFLICT_MARKER.test(line) && (conflict || line.startsWith("<"))) {
      conflict = !line.startsWith(">");
      return HIDDEN + line;
    }
    // An editor has wrapped a sentence just before "1." or "> 2". A list would have more numbers nearby.
    const near = (): string[] => lines.slice(Math.max(0, index - 8), index + 9);
    const wrapped =
      endsMidSentence(lines[index - 1]) &&
      (/^\s*> ?\d/.test(line) || (NUMBERED.test(line) && near().filter((other) => NUMBERED.test(other)).length === 1));
    return (wrapped ? line.replace(/\S/, `${HIDDEN}$&`) : line)
      .replace(/^\s*(?=[•◦▪‣·–]\s)/, `$&- ${TYPED}`)
      .replace(/^\s*(?=\((\d{1,2})\)\s)/, `$&$1. ${TYPED}`)
      .replace(/>=|<(?!!--)/g, `${HIDDEN}$&`); // Of HTML only comments count: `<your-key>` is text.
  });
}

export function restoreText(text: string): string {
  return text.replace(/\x01|\x02\S+\s*/g, "");
}

export function restoreCode(code: string): string {
  return code.replace(/\x01|(?:-|\d{1,2}\.) \x02/g, "");
}
