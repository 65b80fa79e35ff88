import { notValid } from "../documents";
import { type Contents, type Entry, packageNamed, takenFrom, type Wanted } from "../manifest";
import { checkCount, isRequirement, originOfAddress, readRequirement } from "./requirement";

interface Line {
  number: number;
  text: string;
  /** Its own comment, and the indented ones under it. */
  comment: string;
}

const INCLUDE = /^(?:-[rc]|--(?:requirement|constraint)[=\s])\s*["']?([^"']+)/;
const EDITABLE = /^(?:-e|--editable[=\s])\s*/;
const ADDRESS = /^(?:[a-z+]+:[/\\]|file:|git@|\$\{|[./\\~]|[\w.-]+[/\\]|\S+\.(?:whl|zip|tar\.gz)$)/i;
const LONGEST_REQUIREMENT = 2000;

/** As pip reads them: a backslash joins lines, and `#` starts a comment only after a space. */
function logicalLines(source: string): Line[] {
  const lines: Line[] = [];
  let continued = false;
  for (const [index, physical] of source.split("\n").entries()) {
    const hash = physical.search(/(^|\s)#/);
    const [code, comment] = hash < 0 ? [physical.trimEnd(), ""] : [physical.slice(0, hash), physical.slice(hash)];
    const text = code.replace(/\\$/, "");
    const last = lines.at(-1);
    if (last && (continued || (!text.trim() && /^\s/.test(physical)))) {
      last.text += text;
      last.comment += comment;
    } else if (text.trim()) lines.push({ number: index + 1, text, comment });
    continued = text !== code;
  }
  return lines;
}

/** pip-compile and uv say under each line what asked for it. The project's own files are among those for a direct one. */
function isDirect(comment: string): boolean {
  return !/#\s+via\b/.test(comment) || /\s-r\s|\([^()]*(pyproject\.toml|setup\.(py|cfg))\)/.test(comment);
}

function namedByAddress(address: string, wanted: Wanted): Entry | null {
  const [, name = ""] =
    /[#&]egg=([\w.-]+)/.exec(address) ?? /(?:^|[/\\])([\w.]+)-\d[^/\\]*\.(?:whl|tar\.gz)/.exec(address) ?? [];
  const url = packageNamed("pypi", name);
  return url && wanted.has(url) ? { package: url, choice: takenFrom(originOfAddress(address)), direct: true } : null;
}

export async function readRequirements(source: string, wanted: Wanted): Promise<Contents> {
  const entries: Entry[] = [];
  const includes: string[] = [];
  for (const { number, text, comment } of logicalLines(source)) {
    const line = text.trim().replace(EDITABLE, "");
    if (/^--?[a-z]/i.test(line)) {
      const include = INCLUDE.exec(line)?.[1];
      if (include && !include.includes(":")) includes.push(include);
      continue;
    }
    const [requirement = ""] = line.split(/\s--[a-z]/, 1);
    const named = isRequirement(requirement) && !/^git@|^[\w.-]+\.(whl|zip|tar\.gz)$/.test(requirement);
    if (requirement.length > LONGEST_REQUIREMENT || !(named || ADDRESS.test(requirement))) {
      throw notValid("as a list of requirements", source, number);
    }
    const entry = named
      ? await readRequirement(requirement, wanted, `on line ${number}`)
      : namedByAddress(requirement, wanted);
    if (entry) entries.push({ ...entry, direct: isDirect(comment) });
    checkCount(entries);
  }
  return { entries, includes };
}
