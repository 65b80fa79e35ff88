/** Looks up the names in a setting, in the assessed commit and in every release that the file cites. */
import { assessedRelease, parsePackageUrl } from "../model/package-url";
import type { Assessment, Finding } from "../model/schema";
import { listWords } from "../model/wording";
import { notCheckable, PASSED, wrong, type CheckStatus, type Outcome } from "./claims";
import type { Clone } from "./clone";
import { citedReleases, treeOf } from "./origin";
import { releaseTree } from "./release";
import { search } from "./search";
import { settingNames } from "./setting-names";
import type { Gap, Tree } from "./tree";

/** A name that only the documentation uses is not in the source. A wheel's metadata holds its README. */
const DOCUMENTATION = ["*.md", "*.mdx", "*.rst", "*.txt", "*.ipynb", "*.dist-info/*"].map((glob) => `:!${glob}`);

/** `Package:` is free text: "extra-tools", "`@scope/tools`, other[all]". */
function citesPackages(text: string, releases: readonly string[]): boolean {
  const plain = (name = ""): string => name.toLowerCase().replace(/[-_.]+/g, "-");
  const cited = releases.map((release) => plain(parsePackageUrl(release)?.name));
  return text
    .replace(/`|\[.*?\]|\(.*?\)/g, "")
    .split(/,| and | or /)
    .map((part) => part.trim())
    .every((part) => cited.includes(plain(parsePackageUrl(part)?.name ?? /^@?[\w./-]+/.exec(part)?.[0])));
}

/** True, false, or why it cannot be told. The cited files hold most names, which spares a search of everything. */
function hasName(name: string, trees: readonly (Tree | Gap)[], cited: readonly string[]): boolean | Gap {
  const word = `(?<![\\w$])${name.replaceAll("$", "\\$")}(?![\\w$])`;
  let gap: Gap | undefined;
  for (const paths of cited.length ? [cited, []] : [[]]) {
    gap = undefined;
    for (const tree of trees) {
      const found = "gap" in tree ? null : search(tree, word, [...paths, ...DOCUMENTATION], { firstOnly: true });
      if (found && "hits" in found && found.hits.length) return true;
      gap ??= "gap" in tree ? tree : found && "gaps" in found ? found.gaps[0] : undefined;
    }
  }
  return gap ?? false;
}

/** The assessed commit, or else the nearest that the clone has. */
function commitFor(finding: Finding, assessment: Assessment, clone: Clone | null): string | null {
  const refs = [assessment.commit, assessment.earlierCommit, ...finding.evidence.map(({ commit }) => commit), "HEAD"];
  return refs.reduce<string | null>((found, ref) => found ?? (ref && (clone?.commit(ref) ?? null)), null);
}

export function checkSetting(
  finding: Finding,
  assessment: Assessment,
  clone: Clone | null,
): Outcome<CheckStatus> & { commit: string | null; release: string | null } {
  const release = assessment.commit ? null : assessedRelease(assessment);
  const commit = release ? null : commitFor(finding, assessment, clone);
  const exact = Boolean(release ?? (assessment.commit && clone?.commit(assessment.commit)));
  const releases = citedReleases(assessment);

  const outcome = (): Outcome<CheckStatus> => {
    const names = settingNames(finding.enable ?? "");
    if (finding.package && !citesPackages(finding.package, releases))
      return notCheckable(`the setting lives in ${finding.package}`);
    if (!names.length) return notCheckable("the setting is a sentence, with no name to look up");
    if (finding.since && !exact && commit)
      return notCheckable(`the feature is newer than the clone (${finding.since})`);
    const trees = releases.map(releaseTree);
    if (commit) trees.unshift(treeOf({ commit, release: null }, clone));
    else if (!release) trees.push({ gap: clone ? "the clone has no commits" : "no clone was named with --repo" });
    const cited = finding.evidence.flatMap((piece) => ("path" in piece ? [`:(literal)${piece.path}`] : []));
    const answers = names.map((name) => ({ name: `\`${name}\``, has: hasName(name, trees, cited) }));
    const missing = answers.filter(({ has }) => has === false).map(({ name }) => name);
    if (missing.length) {
      const lack = `the source has no ${listWords(missing, "or")}`;
      return exact
        ? wrong(lack)
        : notCheckable(`${lack} at ${commit?.slice(0, 12)}; the clone lacks the assessed commit, so it may be newer`);
    }
    const [unsure] = answers.flatMap(({ name, has }) =>
      typeof has === "object" ? [`${name} was not found, but ${has.gap}`] : [],
    );
    return unsure ? notCheckable(unsure) : PASSED;
  };
  return { ...outcome(), commit, release };
}
