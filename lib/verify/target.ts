/** What `--against` compares each piece of evidence with. */
import { describeRelease, formatPackageUrl, isBuildOutput, parsePackageUrl } from "../model/package-url";
import type { Assessment, Evidence } from "../model/schema";
import type { Clone } from "./clone";
import { sourceFolder } from "./origin";
import { releaseTree } from "./release";
import type { Gap, Tree } from "./tree";

export interface Target {
  tree: Tree;
  /** What a search without paths covers there. */
  whole: string[];
}

const USE_RELEASES = "leave out --repo to compare two releases";

function topLevel(tree: Tree): string[] {
  return [...new Set([...tree.list("").files.keys()].map((file) => file.replace(/\/.*/s, "")))];
}

/** Evidence in a release is compared with the folder of the clone that the release was built from. */
export function targetInClone(evidence: Evidence, assessment: Assessment, clone: Clone, commit: string): Target | Gap {
  const root = clone.tree(commit);
  if ("gap" in root) return root;
  if (!evidence.release) return { tree: root, whole: [] };
  const name = describeRelease(evidence.release);
  const folder = sourceFolder(evidence.release, assessment);
  if (folder === null) return { gap: `\`sources\` does not place ${name} in the repository; ${USE_RELEASES}` };
  if (("path" in evidence ? [evidence.path] : evidence.paths).some(isBuildOutput))
    return { gap: `it is build output, which a clone lacks; ${USE_RELEASES}` };
  const published = releaseTree(evidence.release);
  if ("gap" in published) return published;
  const tree = root.within(folder);
  const shared = topLevel(published).filter((entry) => tree.find(entry));
  if (!shared.length) return { gap: `the clone has no files of ${name} in ${folder || "its top folder"}` };
  const built = "search" in evidence && !evidence.paths.length && topLevel(published).includes("dist");
  return { tree, whole: built ? [] : shared.map((entry) => `:(literal)${entry}`) };
}

/**
 * `against` is a package URL, or a version of the assessed package. A package that is cited at the assessed version is
 * taken to be released in step with it.
 */
export function targetRelease(evidence: Evidence, assessment: Assessment, against: string): Target | Gap {
  const cited = evidence.release && parsePackageUrl(evidence.release);
  if (!evidence.release || !cited) return { gap: "it is in no release; name a clone with --repo" };
  const own = formatPackageUrl({ ...cited, version: null });
  const named = parsePackageUrl(against);
  const inStep = own === assessment.package || cited.version === assessment.version;
  const other = named ?? (inStep ? parsePackageUrl(`${own}@${against.replace(/^v(?=\d)/, "")}`) : null);
  if (other?.type !== cited.type || other.name !== cited.name)
    return { gap: `it is in ${describeRelease(evidence.release)}; compare that with --against ${own}@VERSION` };
  const tree = releaseTree(formatPackageUrl(other));
  return "gap" in tree ? tree : { tree, whole: [] };
}
