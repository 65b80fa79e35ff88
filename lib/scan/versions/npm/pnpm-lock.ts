// Not `yaml`, which takes nine times as long over a large lock.
import { FAILSAFE_SCHEMA, loadAll } from "js-yaml";
import { isTable, notValid, type Table, table, text } from "../documents";
import { type Contents, type Entry, exactly, takenFrom, type Wanted } from "../manifest";
import { Unreadable } from "../unreadable";
import { dependenciesOf, identify, originOf, readSpecifier, type Specifier, splitDescriptor } from "./specifier";

function parseDocuments(source: string): Table[] {
  try {
    return loadAll(source, null, { schema: FAILSAFE_SCHEMA }).map(table);
  } catch (error) {
    const { line } = table(table(error).mark);
    throw notValid("YAML", source, typeof line === "number" && line + 1);
  }
}

/** A package's key is `/ai/4.0.0_peer@1` in format 5, `/ai@4.0.0(peer@1)` in 6, and the same without a slash in 9. */
function readKey(key: string): Specifier {
  const [, name, range] = /^\/((?:@[^/]+\/)?[^/@]+)\/(.*)/.exec(key) ?? [];
  return name && range ? { name, range } : splitDescriptor(key.replace(/^\//, ""));
}

function entryFor(installedAs: string, { name, range }: Specifier, wanted: Wanted): Omit<Entry, "direct"> | null {
  const named = identify(installedAs, name, wanted);
  if (!named) return null;
  const origin = originOf(range);
  return { ...named, choice: origin ? takenFrom(origin) : exactly(range.replace(/[(_].*/, "")) };
}

function readImporter(importer: Table, packages: Table, wanted: Wanted): Omit<Entry, "direct">[] {
  return Object.entries(dependenciesOf(importer)).flatMap(([installedAs, value]) => {
    const reference = text(isTable(value) ? value.version : value);
    const asked = readSpecifier(installedAs, text(table(value).specifier ?? table(importer.specifiers)[installedAs]));
    // Before format 9, a copy from git or from a second registry has its name and version in its own entry.
    const { name, version } = table(packages[reference]);
    let copy = readKey(reference);
    if (originOf(asked.range)) copy = asked;
    else if (name && version) copy = { name: text(name), range: text(version) };
    else if (/^(\d+\.|[a-z+]+:)/.test(reference)) copy = { name: asked.name, range: reference };
    return entryFor(installedAs, copy, wanted) ?? [];
  });
}

export function readPnpmLock(source: string, wanted: Wanted): Contents {
  // Where there are two documents, the first locks pnpm itself.
  const lock = parseDocuments(source).findLast(({ lockfileVersion }) => lockfileVersion);
  if (!lock) throw new Unreadable("The file is YAML, but not a lock that pnpm wrote.");
  const packages = table(lock.packages);
  const importers = isTable(lock.importers) ? lock.importers : { ".": lock };
  const direct = Object.entries(importers).flatMap(([member, importer]) =>
    readImporter(table(importer), packages, wanted).map((entry) => ({ ...entry, member, direct: true })),
  );
  const all = Object.keys(packages).flatMap((key) => {
    const copy = readKey(key);
    const entry = entryFor(copy.name, copy, wanted);
    return entry ? [{ ...entry, direct: false }] : [];
  });
  return { entries: [...direct, ...all], members: Object.keys(importers) };
}
