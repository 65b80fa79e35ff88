import { isTable, list, table, text } from "../documents";
import { type Contents, exactly, type Origin, packageNamed, takenFrom, type Wanted } from "../manifest";
import { Unreadable } from "../unreadable";
import { parseToml } from "./toml";

const ORIGINS = new Map<unknown, Origin>([
  ["git", "a git repository"],
  ["url", "a URL"],
  ["directory", "a local folder"],
  ["file", "a local folder"],
]);

export function readPoetryLock(source: string, wanted: Wanted): Contents {
  const lock = parseToml(source);
  if (!isTable(lock.metadata) && !Array.isArray(lock.package)) {
    throw new Unreadable("The file is TOML, but not a lock that Poetry wrote.");
  }
  const packages = list(lock.package).map(table);
  return {
    entries: packages.flatMap(({ name, version, source: from }) => {
      const url = packageNamed("pypi", text(name));
      if (!url || !wanted.has(url)) return [];
      const origin = ORIGINS.get(table(from).type);
      return [{ package: url, choice: origin ? takenFrom(origin) : exactly(text(version)), direct: false }];
    }),
    members: packages
      .map(({ source: from }) => table(from))
      .flatMap(({ type, url }) => (type === "directory" ? [text(url)] : [])),
  };
}
