import { list, type Table, table, text } from "../documents";
import {
  type Choice,
  type Contents,
  type Entry,
  exactly,
  packageNamed,
  takenFrom,
  type Wanted,
  withinRange,
} from "../manifest";
import { checkCount, readRequirement } from "./requirement";
import { originOf } from "./source";
import { parseToml } from "./toml";

/** A table's values for the wanted packages, each of which may be a list of alternatives. */
function alternatives(byName: unknown, wanted: Wanted): { url: string; value: unknown }[] {
  return Object.entries(table(byName)).flatMap(([name, values]) => {
    const url = packageNamed("pypi", name);
    return url && wanted.has(url) ? [values].flat().map((value) => ({ url, value })) : [];
  });
}

/** To Poetry a bare version is a pin. */
function poetryChoice(value: unknown): Choice {
  const origin = originOf(value);
  if (origin) return takenFrom(origin);
  const constraint = text(table(value).version ?? value).trim();
  return /^(==?\s*)?v?\d[^\s,|*]*$/.test(constraint) ? exactly(constraint) : withinRange(constraint);
}

function poetryEntries(poetry: Table, wanted: Wanted): Entry[] {
  const groups = Object.values(table(poetry.group)).map((group) => table(group).dependencies);
  return [poetry.dependencies, poetry["dev-dependencies"], ...groups].flatMap((dependencies, place) =>
    alternatives(dependencies, wanted).map(({ url, value }) => ({
      package: url,
      choice: poetryChoice(value),
      direct: true,
      conditional: place > 0 || ["python", "platform", "markers", "optional"].some((key) => table(value)[key]),
    })),
  );
}

export async function readPyproject(source: string, wanted: Wanted): Promise<Contents> {
  const file = parseToml(source);
  const project = table(file.project);
  const uv = table(table(file.tool).uv);
  const always = [project.dependencies, uv["override-dependencies"], uv["constraint-dependencies"]];
  const groups = [project["optional-dependencies"], file["dependency-groups"]].map(table).flatMap(Object.values);
  const entries: Entry[] = [];
  for (const [place, lines] of [...always, ...groups, uv["dev-dependencies"]].entries()) {
    for (const line of list(lines)) {
      const entry = await readRequirement(text(line).trim(), wanted, "in the file");
      if (entry) entries.push({ ...entry, conditional: entry.conditional || place >= always.length });
      checkCount(entries);
    }
  }
  for (const { url, value } of alternatives(uv.sources, wanted)) {
    const origin = originOf(value);
    if (origin) entries.push({ package: url, choice: takenFrom(origin), direct: true });
  }
  return { entries: [...entries, ...poetryEntries(table(table(file.tool).poetry), wanted)] };
}
