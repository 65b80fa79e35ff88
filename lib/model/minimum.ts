/** The first release that has a setting's names, and what that means for the release that a reader runs. */
import { parsePackageUrl } from "./package-url";
import { compareVersions } from "./version";
import { listWords } from "./wording";

/** What a setting needs of one package. */
export interface Need {
  /** A package URL without a version. */
  package: string;
  /** Every release that was read from `version` to `through` has the names. */
  version: string;
  through: string;
  /** Whether the release just before `version` was read, and lacks one. */
  exact: boolean;
  /** Every release that was read from `from` to `to` lacks one, and `to` lacks `names`. Null where none was seen to. */
  lacking: { from: string; to: string; names: string[] } | null;
}

export interface Minimum {
  /** One for each package that holds some of the names, the framework's own first. */
  needs: Need[];
  /** Names that no package was seen to define. With any, the setting is never known to be present. */
  unplaced: string[];
}

interface Framework {
  package: string | null;
  version: string | null;
}

/** "from 1.4.0" or, where the release before it was not seen to lack a name, "by 1.4.0". Another package is named: "from dotenv 1.2.0". */
export function describeNeed(need: Need, framework: Pick<Framework, "package">): string {
  const other = need.package === framework.package ? "" : `${parsePackageUrl(need.package)?.name ?? need.package} `;
  return `${need.exact ? "from" : "by"} ${other}${need.version}`;
}

/** "from 1.4.0 and by dotenv 1.2.0". Null where nothing is known, or only part of the setting could be looked up. */
export function describeMinimum(minimum: Minimum | undefined, framework: Pick<Framework, "package">): string | null {
  if (!minimum?.needs.length || minimum.unplaced.length) return null;
  const needs = minimum.needs.map((need) => describeNeed(need, framework));
  return listWords(needs, "and");
}

/**
 * - `unread`: the setting has no name that could be looked up, or not all of them could, or nobody has looked.
 * - `older`, `newer`: the reader's release is outside those that were read.
 * - `elsewhere`: nothing is missing from the framework's own package, but `others` are needed too.
 */
export type Doubt = "unread" | "older" | "newer" | "elsewhere";

/** `own` is what the setting needs of the framework's package, and `others` of those whose version we do not know. */
export type Availability = { others: Need[] } & (
  | { status: "present"; own: Need | null }
  | { status: "missing"; own: Need }
  | { status: "unknown"; own: Need | null; why: Doubt }
);

/** Whether a setting's names are in the framework at `version`. That they behave there as assessed does not follow. */
export function availabilityAt(minimum: Minimum | undefined, framework: Framework, version: string): Availability {
  const needs = minimum?.needs ?? [];
  const own = needs.find((need) => need.package === framework.package) ?? null;
  const others = needs.filter((need) => need !== own);
  const unknown = (why: Doubt): Availability => ({ status: "unknown", own, others, why });
  const before = (a: string, b: string): boolean => compareVersions(a, b) < 0;

  if (!framework.version || compareVersions(version, framework.version) !== 0) {
    if (own && before(version, own.version)) {
      const lacks = own.lacking && !before(version, own.lacking.from) && !before(own.lacking.to, version);
      return lacks ? { status: "missing", own, others } : unknown("older");
    }
    if (own && before(own.through, version)) return unknown("newer");
    if (!needs.length || minimum?.unplaced.length) return unknown("unread");
  }
  return others.length ? unknown("elsewhere") : { status: "present", own, others };
}
