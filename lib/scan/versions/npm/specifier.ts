import { type Table, table, text } from "../documents";
import { type Entry, type Origin, packageNamed, type Wanted } from "../manifest";

/** What stands after a name in package.json, with an alias undone. */
export interface Specifier {
  name: string;
  range: string;
}

/** "@scope/name@^1" → "@scope/name" and "^1". */
export function splitDescriptor(descriptor: string): Specifier {
  const at = descriptor.indexOf("@", 1);
  return at < 0 ? { name: descriptor, range: "" } : { name: descriptor.slice(0, at), range: descriptor.slice(at + 1) };
}

/** Yarn writes `npm:` before a plain range or tag too, so it is an alias only where a name follows. */
export function readSpecifier(installedAs: string, specifier: string): Specifier {
  if (!specifier.startsWith("npm:")) return { name: installedAs, range: specifier };
  const rest = specifier.slice("npm:".length);
  return /^(@|[a-w]|.+@)/i.test(rest) ? splitDescriptor(rest) : { name: installedAs, range: rest };
}

/** Null for a registry. */
export function originOf(range: string): Origin | null {
  if (/^(workspace:|file:|link:|portal:|\.|\/|~\/)/.test(range)) return "a local folder";
  if (/^(git[+:@]|github:|gitlab:|bitbucket:|gist:|[\w.-]+\/[\w.-]+(#|$))|\.git(#|$)/.test(range))
    return "a git repository";
  return /^https?:/.test(range) ? "a URL" : null;
}

/** Null unless either name is wanted: an alias may also put another package under a framework's name. */
export function identify(installedAs: string, name: string, wanted: Wanted): Pick<Entry, "package" | "alias"> | null {
  const url = packageNamed("npm", name);
  if (!url) return null;
  if (installedAs === name) return wanted.has(url) ? { package: url } : null;
  return wanted.has(url) || wanted.has(packageNamed("npm", installedAs) ?? "")
    ? { package: url, alias: installedAs }
    : null;
}

/** What a project asks for, by the name that it is installed under. A peer's range counts only where nothing else does. */
export function dependenciesOf(project: unknown): Table {
  const { peerDependencies, devDependencies, dependencies, optionalDependencies } = table(project);
  return {
    ...table(peerDependencies),
    ...table(devDependencies),
    ...table(dependencies),
    ...table(optionalDependencies),
  };
}

export function specifiersOf(project: unknown): [string, Specifier][] {
  return Object.entries(dependenciesOf(project)).map(([name, value]) => [
    name,
    readSpecifier(name, text(value).trim()),
  ]);
}
