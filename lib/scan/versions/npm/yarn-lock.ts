import { parseSyml } from "@yarnpkg/parsers";
import { notValid, type Table, table, text } from "../documents";
import { type Contents, type Entry, exactly, takenFrom, type Wanted } from "../manifest";
import { Unreadable } from "../unreadable";
import { identify, originOf, readSpecifier, splitDescriptor } from "./specifier";

/** The parser chooses the classic grammar by this comment, which an excerpt or an edited file may lack. */
const CLASSIC_HEADER = "# yarn lockfile v1\n";

function parseLock(source: string, berry: boolean): Table {
  try {
    return parseSyml(berry ? source : CLASSIC_HEADER + source);
  } catch (error) {
    const { mark, location } = table(error);
    const line = berry ? Number(table(mark).line) + 1 : Number(table(table(location).start).line) - 1;
    throw notValid("as a lock of Yarn's", source, line || null);
  }
}

export function readYarnLock(source: string, wanted: Wanted): Contents {
  const berry = /^"?__metadata"?:/m.test(source);
  const { __metadata, ...lock } = parseLock(source, berry);
  if (Object.values(lock).some((copy) => !table(copy).version)) {
    throw new Unreadable("The file is not a lock that Yarn wrote.");
  }
  const copies = new Map<string, Entry>();
  const workspaces = new Map<string, unknown>();
  for (const [key, value] of Object.entries(lock)) {
    const { version, resolution } = table(value);
    const resolved = resolution ? splitDescriptor(text(resolution)) : null;
    if (resolved?.range.startsWith("workspace:")) workspaces.set(resolved.range.slice("workspace:".length), value);
    for (const descriptor of key.split(", ")) {
      const { name: installedAs, range: specifier } = splitDescriptor(descriptor);
      const asked = readSpecifier(installedAs, specifier);
      const named = identify(installedAs, resolved?.name ?? asked.name, wanted);
      if (!named) continue;
      const origin = originOf((resolved ?? asked).range);
      const choice = origin ? takenFrom(origin) : exactly(text(version));
      copies.set(descriptor, { ...named, choice, direct: false, range: originOf(asked.range) ?? asked.range });
    }
  }
  const direct = [...workspaces].flatMap(([member, workspace]) =>
    Object.entries(table(table(workspace).dependencies)).flatMap(([name, range]) => {
      // Before Yarn 4, a dependency's range lacks the `npm:` that its key has.
      const copy = copies.get(`${name}@${text(range)}`) ?? copies.get(`${name}@npm:${text(range)}`);
      return copy ? [{ ...copy, member, direct: true }] : [];
    }),
  );
  return { entries: [...direct, ...copies.values()], members: berry ? [...workspaces.keys()] : undefined };
}
