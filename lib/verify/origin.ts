/** Where evidence is to be read: in a published release, or at a commit of a clone. */
import { unescape } from "node:querystring";
import { assessedRelease, isBuildOutput, parsePackageUrl } from "../model/package-url";
import type { Assessment, Details, Evidence } from "../model/schema";
import { claimsOf, missingCommit } from "./claims";
import type { Clone } from "./clone";
import { releaseTree } from "./release";
import type { Gap, Tree } from "./tree";

export function treeOf(
  { commit, release, repository }: Pick<Evidence, "commit" | "release" | "repository">,
  clone: Clone | null,
): Tree | Gap {
  if (release) return releaseTree(release);
  if (!commit) return { gap: missingCommit(commit).detail };
  if (repository && !clone?.commit(commit)) return { gap: `it is in ${repository}; name a clone of that with --repo` };
  return clone?.tree(commit) ?? { gap: `it is at the commit ${commit.slice(0, 12)}; name a clone with --repo` };
}

/** The assessed release comes first. */
export function citedReleases(assessment: Assessment): string[] {
  const cited = claimsOf(assessment).map(({ evidence }) => evidence.release);
  return [...new Set([assessedRelease(assessment), ...cited])].filter((release) => release !== null);
}

/** The folder of the framework's own repository that a release's files come from, by its address in `sources`. */
export function sourceFolder(release: string, { repository, sources }: Details): string | null {
  const address = sources?.[release];
  if (!repository || !address?.toLowerCase().startsWith(`${repository.toLowerCase()}/`)) return null;
  const parts = address.slice(repository.length).split("/");
  if (!parts.includes("tree")) return null;
  const afterTree = parts.slice(parts.indexOf("tree") + 1);
  // A tag may hold slashes (`@scope/name@1.2.3`). It ends with the part that has the version.
  const version = parsePackageUrl(release)?.version ?? "";
  const tagEnd = afterTree.findIndex((part) => part.includes(version));
  return unescape(afterTree.slice(Math.max(tagEnd, 0) + 1).join("/"));
}

/** Whether the clone has a commit that the assessment cites, or most of the files that it cites in releases. */
export function isCloneOf(assessment: Assessment, clone: Clone): boolean {
  const evidence = claimsOf(assessment).map((claim) => claim.evidence);
  if ([assessment, ...evidence].some(({ commit }) => commit && clone.commit(commit))) return true;
  const head = clone.tree("HEAD");
  const files = evidence.flatMap((piece) => {
    const folder = piece.release && sourceFolder(piece.release, assessment);
    return "path" in piece && folder !== null && !isBuildOutput(piece.path) ? [`${folder}/${piece.path}`] : [];
  });
  return !("gap" in head) && files.filter((file) => head.find(file)).length > files.length / 2;
}
