import clean from "semver/functions/clean";
import validRange from "semver/ranges/valid";
import { isTable, list, parseJson, table, text } from "../documents";
import { type Choice, type Contents, exactly, takenFrom, type Wanted, withinRange } from "../manifest";
import { Unreadable } from "../unreadable";
import { identify, originOf, specifiersOf } from "./specifier";

function chosen(range: string): Choice {
  const origin = originOf(range);
  if (origin) return takenFrom(origin);
  const version = clean(range);
  if (version) return exactly(version);
  if (range.startsWith("catalog:")) return { is: "open", says: "leaves the version to the workspace's catalog" };
  return validRange(range) === null ? { is: "open", says: "gives a tag, not a version" } : withinRange(range);
}

export function readPackageJson(source: string, wanted: Wanted): Contents {
  const file = parseJson(source);
  if (!isTable(file)) throw new Unreadable("The file is JSON, but not a package.json.");
  return {
    entries: specifiersOf(file).flatMap(([installedAs, { name, range }]) => {
      const named = identify(installedAs, name, wanted);
      // Only a range is kept: an address may carry a token.
      return named ? [{ ...named, choice: chosen(range), direct: true, range: originOf(range) ?? range }] : [];
    }),
    workspaces: list(table(file.workspaces).packages ?? file.workspaces).map(text),
  };
}
