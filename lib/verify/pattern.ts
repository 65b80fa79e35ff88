/** A search's pattern is an extended regular expression as grep takes it, with `\d`. This gives it to JavaScript. */

const POSIX_CLASSES = new Map(
  Object.entries({
    alnum: "\\p{L}\\d",
    alpha: "\\p{L}",
    blank: " \\t",
    cntrl: "\\p{Cc}",
    digit: "\\d",
    graph: "!-~\\u{a1}-\\u{10ffff}",
    lower: "\\p{Ll}",
    print: " -~\\u{a0}-\\u{10ffff}",
    punct: "!-\\/:-@\\[-`\\{-~",
    space: "\\s",
    upper: "\\p{Lu}",
    word: "\\w",
    xdigit: "\\da-fA-F",
  }),
);

const ANCHORS = new Map(
  Object.entries({
    "\\<": "\\b(?=\\w)",
    "\\>": "\\b(?<=\\w)",
    "[[:<:]]": "\\b(?=\\w)",
    "[[:>:]]": "\\b(?<=\\w)",
    "\\'": "(?:$|')",
  }),
);

const ESCAPE = String.raw`\\(?:[pP]\{\w+\}|x[\da-fA-F]{2}|u[\da-fA-F]{4}|.)`;
// To grep a backslash in brackets is itself, so `\]` ends them unless a bracket that closes nothing follows.
const MEMBER = String.raw`\[:\w+:\]|\[([=.]).\1\]|\\\](?=[^[\]]*\])|(?!\\\])${ESCAPE}|[^\]]`;
const BRACKETS = String.raw`\[\^?\]?(?:(?=(${MEMBER.replace("\\1", "\\2")}))\1)*\]`;
const TOKEN = new RegExp(
  String.raw`\[\[:[<>]:\]\]|${BRACKETS}|${ESCAPE}|\(\?(?:[:=!]|<[=!])|(?:[*+?]|\{(?:\d+,?\d*|,\d+)\})\??|.`,
  "gsu",
);

function literal(character: string): string {
  return `\\u{${character.codePointAt(0)?.toString(16)}}`;
}

/** A letter that means nothing after a backslash is left for JavaScript to refuse: as itself it would find nothing. */
function escaped(token: string): string {
  if (token === "\\n") throw new SyntaxError("a search reads one line at a time, so \\n finds nothing");
  return /^\\[a-z\d]/i.test(token) ? token : literal(token.slice(1));
}

function brackets(token: string): string {
  const negated = token.startsWith("[^");
  const body = token.slice(negated ? 2 : 1, -1);
  if (/^:\w+:$/.test(body)) throw new SyntaxError(`a class needs two pairs of brackets: [${token}]`);
  const members = body.match(new RegExp(String.raw`\[:\w+:\]|\[([=.]).\1\]|${ESCAPE}|.`, "gsu")) ?? [];
  const isClass = (member = ""): boolean => /^(\[:|\\[dswp])/i.test(member);
  const parts = members.map((member, index) => {
    if (member.startsWith("[:")) {
      const known = POSIX_CLASSES.get(member.slice(2, -2));
      if (!known) throw new SyntaxError(`there is no class ${member}`);
      return known;
    }
    if (member === "-") return isClass(members[index - 1]) || isClass(members[index + 1]) ? "\\-" : "-";
    if (/^\[[=.]/.test(member)) return literal(member.slice(2));
    if (member === "\\n") return member;
    return /^\\./.test(member) ? escaped(member) : literal(member);
  });
  return `[${negated ? "^" : ""}${parts.join("")}]`;
}

/** Throws a SyntaxError. `(?i)` at the start ignores case. */
export function compilePattern(pattern: string): RegExp {
  const anyCase = pattern.startsWith("(?i)");
  const out: string[] = [];
  const groups: number[] = [];
  let atom = 0;
  let repeated = false;
  for (const token of pattern.slice(anyCase ? 4 : 0).match(TOKEN) ?? []) {
    const repeats = /^([*+?]|\{.)/.test(token);
    if (repeats && repeated) out.push(`(?:${out.splice(atom).join("")})`);
    repeated = repeats;
    if (repeats) {
      out.push(token.replace("{,", "{0,"));
      continue;
    }
    atom = out.length;
    if (token.startsWith("(")) groups.push(atom);
    if (token === ")" && groups.length) {
      atom = groups.pop() ?? 0;
      out.push(token);
    } else if (/^[){}\]]$/.test(token)) out.push(literal(token));
    else if (/^\[./.test(token)) out.push(ANCHORS.get(token) ?? brackets(token));
    else if (/^\\./.test(token)) out.push(ANCHORS.get(token) ?? escaped(token));
    else if (token === "[") throw new SyntaxError("a bracket is never closed");
    else out.push(token);
  }
  return new RegExp(out.join(""), anyCase ? "isu" : "su");
}
