/** Package URLs: `pkg:pypi/crewai` names a package, and `pkg:npm/%40openai/agents@0.20.0` a release of one. */

export interface PackageUrl {
  type: string;
  /** As its registry spells it: `@openai/agents`. */
  name: string;
  version: string | null;
}

/** No name can be read as a flag, a path or an address. */
const NAMES = new Map([
  ["pypi", /^[a-z0-9]([\w.-]*[a-z0-9])?$/i],
  ["npm", /^(@[a-z0-9][\w.-]*\/)?[a-z0-9][\w.-]*$/i],
]);
const OTHER_NAME = /^[a-z0-9][\w.~-]*(\/[a-z0-9][\w.~-]*)*$/i;

export function parsePackageUrl(text: string): PackageUrl | null {
  const [, typed, spelt, version = null] =
    /^pkg:([a-z][a-z0-9.-]*)\/(@?[^@]+)(?:@([a-z0-9][\w.+!-]*))?$/i.exec(
      text.replace(/%(40|2B|21)/gi, decodeURIComponent),
    ) ?? [];
  const type = typed?.toLowerCase();
  if (!type || !spelt || !(NAMES.get(type) ?? OTHER_NAME).test(spelt)) return null;
  return { type, name: type === "pypi" ? spelt.toLowerCase().replace(/[-_.]+/g, "-") : spelt, version };
}

/** The one spelling of a package or release, so that two can be compared as text. */
export function formatPackageUrl({ type, name, version }: PackageUrl): string {
  return `pkg:${type}/${name.replace("@", "%40")}${version ? `@${version}` : ""}`;
}

/** The release that an assessment is of. */
export function assessedRelease(details: { package: string | null; version: string | null }): string | null {
  const release = details.package && details.version && parsePackageUrl(`${details.package}@${details.version}`);
  return release ? formatPackageUrl(release) : null;
}

/** "crewai 1.15.53" */
export function describeRelease(release: string): string {
  const parsed = parsePackageUrl(release);
  return parsed ? [parsed.name, parsed.version].filter(Boolean).join(" ") : release;
}

/** A package holds these, and its repository does not. */
export function isBuildOutput(path: string): boolean {
  return /(^|\/)(dist|[^/]*\.dist-info)(\/|$)/.test(path);
}
