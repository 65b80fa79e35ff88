import { list, table, text } from "../documents";
import { type Contents, type Entry, exactly, packageNamed, takenFrom, type Wanted } from "../manifest";
import { Unreadable } from "../unreadable";
import { originOf } from "./source";
import { parseToml } from "./toml";

export function readUvLock(source: string, wanted: Wanted): Contents {
  const lock = parseToml(source);
  const packages = list(lock.package ?? lock.distribution).map(table);
  // An excerpt lacks the format's version. Poetry gives each source a type, and uv does not.
  if (typeof lock.version !== "number" && !packages.some(({ source: from }) => from && !table(from).type)) {
    throw new Unreadable("The file is TOML, but not a lock that uv wrote.");
  }
  const copies = packages.flatMap(({ name, version, source: from }) => {
    const url = packageNamed("pypi", text(name));
    if (!url || !wanted.has(url)) return [];
    const origin = originOf(from);
    const entry: Entry = { package: url, choice: origin ? takenFrom(origin) : exactly(text(version)), direct: false };
    return [{ name, version, entry }];
  });
  const entries = copies.map(({ entry }) => entry);
  const members: string[] = [];
  for (const project of packages) {
    const { editable, virtual, directory } = table(project.source);
    const member = text(editable ?? virtual ?? directory);
    if (!member) continue;
    members.push(member);
    const groups = [project["optional-dependencies"], project["dev-dependencies"]].map(table).flatMap(Object.values);
    for (const needed of [project.dependencies, ...groups].flatMap(list).map(table)) {
      // uv gives a dependency's version only where the lock has several.
      const taken = copies.filter(
        ({ name, version }) => name === needed.name && version === (needed.version ?? version),
      );
      entries.push(...taken.map(({ entry }) => ({ ...entry, member, direct: true })));
    }
  }
  return { entries, members };
}
