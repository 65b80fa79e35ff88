/** Where a piece of evidence is: its place, its address and its origin. */
import { describeRelease, isBuildOutput } from "./package-url";
import type { Details, Evidence } from "./schema";
import { formatDate } from "./wording";

// Released from this module. Pages import them from their own, which weighs less.
export { coverageOf, describeCoverage, supportOf } from "./support";

type Places = Partial<Pick<Details, "repository" | "commit" | "earlierCommit" | "sources">>;

/** Either may be abbreviated. */
function sameCommit(a: string | null, b: string | null): boolean {
  return a !== null && b !== null && (a.startsWith(b) || b.startsWith(a));
}

export function lineRange(lines: string): [number, number] {
  const [from = 0, to = from] = lines.split("-").map(Number);
  return [from, to];
}

export function evidencePlace(evidence: Evidence): string {
  if ("search" in evidence) return evidence.paths.join(", ") || (evidence.release ? "the package" : "the repository");
  return evidence.lines ? `${evidence.path}:${evidence.lines}` : evidence.path;
}

function isGitLab(address: string): boolean {
  return /^https?:\/\/[^/]*\bgitlab\b/.test(address);
}

/** The stems of the addresses of the folder that the evidence is in, and of that folder's files. */
function addressesOf(evidence: Evidence, details: Places): { folder: string; files: string } | null {
  if (evidence.release) {
    const folder = details.sources?.[evidence.release];
    const places = "search" in evidence ? evidence.paths : [evidence.path];
    if (!folder || places.some(isBuildOutput)) return null;
    return { folder, files: folder.replace(/^(https?:\/(?:\/[^/]+){3,}?)\/tree\//, "$1/blob/") };
  }
  const { commit, earlierCommit } = details;
  const repository = evidence.repository ?? details.repository;
  if (!repository || !evidence.commit) return null;
  const at = [commit, earlierCommit].find((full) => full?.startsWith(evidence.commit ?? "")) ?? evidence.commit;
  const stem = isGitLab(repository) ? `${repository}/-` : repository;
  return { folder: `${stem}/tree/${at}`, files: `${stem}/blob/${at}` };
}

/** The lines at their commit or release's tag. Null without one: the same lines on a branch may say something else. */
export function evidenceUrl(evidence: Evidence, details: Places): string | null {
  const addresses = addressesOf(evidence, details);
  if (!addresses) return null;
  if ("search" in evidence) return addresses.folder;
  const file = `${addresses.files}/${evidence.path.split("/").map(encodeURIComponent).join("/")}`;
  if (!evidence.lines) return file;
  const [from, to] = lineRange(evidence.lines);
  // GitHub ignores line anchors on a file that it renders, unless it is asked for the plain one.
  const plain = /\.(md|mdx|rst)$/i.test(evidence.path) ? "?plain=1" : "";
  return `${file}${plain}#L${from}${to > from ? `-${isGitLab(file) ? "" : "L"}${to}` : ""}`;
}

/** When and where a piece of evidence was read: "8 Oct 2026 at 89abcde", "25 Dec 2026 in crewai 1.15.53". */
export function evidenceOrigin(evidence: Evidence, details: Details): string {
  const earlier = sameCommit(evidence.commit, details.earlierCommit);
  const commit = evidence.commit ? `at ${evidence.commit.slice(0, 7)}` : "at an unknown commit";
  return [
    evidence.checkedOn && formatDate(evidence.checkedOn),
    evidence.release ? `in ${describeRelease(evidence.release)}` : commit,
    evidence.repository && `of ${evidence.repository.replace(/^https?:\/\//, "")}`,
    earlier && `(older source${details.earlierVersion ? `: ${details.earlierVersion}` : ""})`,
  ]
    .filter(Boolean)
    .join(" ");
}
