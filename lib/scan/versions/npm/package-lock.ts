import { isTable, parseJson, type Table, table, text } from "../documents";
import { upFrom } from "../folders";
import { type Contents, type Entry, exactly, takenFrom, type Wanted } from "../manifest";
import { Unreadable } from "../unreadable";
import { identify, originOf, readSpecifier, specifiersOf } from "./specifier";

const MODULES = "node_modules/";

/** Format 1 is a tree, and gives an alias or an address in place of a version. */
function readTree(lock: Table, wanted: Wanted): Contents {
  const entries: Entry[] = [];
  const parents = [lock];
  for (const parent of parents) {
    for (const [installedAs, value] of Object.entries(table(parent.dependencies))) {
      const copy = table(value);
      parents.push(copy);
      const { name, range } = readSpecifier(installedAs, text(copy.version));
      const named = identify(installedAs, name, wanted);
      if (!named) continue;
      const origin = originOf(range);
      const choice = origin ? takenFrom(origin) : exactly(range);
      entries.push({ ...named, choice, direct: false, member: parent === lock ? "" : undefined });
    }
  }
  return { entries, members: [] };
}

/** Formats 2 and 3 have a key for each folder that npm fills. */
function readFolders(packages: Table, wanted: Wanted): Contents {
  const copies = new Map<string, Entry>();
  for (const [key, value] of Object.entries(packages)) {
    const last = key.lastIndexOf(MODULES);
    if (last < 0) continue;
    const { name, version, resolved, link } = table(value);
    const installedAs = key.slice(last + MODULES.length);
    const named = identify(installedAs, text(name) || installedAs, wanted);
    if (!named) continue;
    // A registry's copy is resolved to a URL too.
    const origin = link ? "a local folder" : /^https?:/.test(text(resolved)) ? null : originOf(text(resolved));
    const member = key.indexOf(MODULES) === last ? key.slice(0, Math.max(0, last - 1)) : undefined;
    copies.set(key, { ...named, choice: origin ? takenFrom(origin) : exactly(text(version)), direct: false, member });
  }
  const members = Object.keys(packages).filter((key) => !key.includes(MODULES));
  for (const member of members) {
    for (const [installedAs, { range }] of specifiersOf(packages[member])) {
      const copy = upFrom(member)
        .map((folder) => copies.get(`${folder && `${folder}/`}${MODULES}${installedAs}`))
        .find(Boolean);
      if (!copy) continue;
      copy.direct = true;
      if (originOf(range) === "a URL") copy.choice = takenFrom("a URL");
    }
  }
  return { entries: [...copies.values()], members };
}

export function readPackageLock(source: string, wanted: Wanted): Contents {
  const lock = table(parseJson(source));
  if (typeof lock.lockfileVersion !== "number")
    throw new Unreadable("The file is JSON, but not a lock that npm wrote.");
  return isTable(lock.packages) ? readFolders(lock.packages, wanted) : readTree(lock, wanted);
}
