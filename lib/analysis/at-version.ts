/** The answer for the version that a reader runs. A framework's page, its plan and the plan's exports all ask here. */
import { findFinding, findingGrade, riskTitle, worstFirst } from "../model/assessment";
import type { History } from "../model/history";
import { leavesOf } from "../model/inline";
import type { Minimum } from "../model/minimum";
import { packHistory, unpackHistory, type PackedHistory } from "../model/packed-history";
import { ratedOf, type Grade } from "../model/rating";
import { riskAnchor } from "../model/routes";
import { controlsOf } from "../model/rubric";
import type { Assessment, Details, Rubric } from "../model/schema";
import { readSetting } from "../model/setting";
import { compareVersions, isStable, readVersion } from "../model/version";
import { formatDate } from "../model/wording";
import { askedVersion, type AskedVersion } from "./asked-version";
import { settingAt, type SettingThere } from "./availability";
import { controlAt, type ControlThere } from "./control-at";

/** All that an answer needs of a framework, small enough for a page to carry. */
export interface Versions extends Pick<Details, "package" | "version"> {
  history: PackedHistory | null;
  controls: { id: string; name: string; grade: Grade }[];
  /** `place` is the anchor of its control or risky default on the framework's page. `advice` names no code. */
  settings: { place: string; title: string; minimum?: Minimum; advice?: true }[];
}

export function versionsOf(assessment: Assessment, rubric: Rubric, history?: History): Versions {
  const controls = controlsOf(rubric.dimensions).map(({ id, name }) => ({
    id,
    name,
    finding: findFinding(assessment, id),
  }));
  const settings = [
    ...worstFirst(assessment.riskyDefaults).flatMap((risk) =>
      risk.fix ? { place: riskAnchor(risk.id), title: riskTitle(risk), text: risk.fix, minimum: risk.minimum } : [],
    ),
    ...controls.flatMap(({ id, name, finding }) =>
      finding?.enable ? { place: id, title: name, text: finding.enable, minimum: finding.minimum } : [],
    ),
  ];
  return {
    package: assessment.package,
    version: assessment.version,
    history: history ? packHistory(history) : null,
    controls: controls.map(({ id, name, finding }) => ({ id, name, grade: findingGrade(finding) })),
    settings: settings.map(({ text, minimum, ...setting }) => ({
      ...setting,
      ...(minimum && { minimum }),
      ...(!leavesOf(readSetting(text).spans).some(({ kind }) => kind === "code") && { advice: true as const }),
    })),
  };
}

export interface VersionAnswer {
  version: string;
  /** The assessed version, or words that stand for it where it has no number. */
  assessed: string;
  /** Null where the assessed version has no number to compare with. */
  order: "older" | "newer" | null;
  /** What the answer rests on. */
  basis: string;
  controls: (Versions["controls"][number] & ControlThere)[];
  settings: ({ place: string; title: string } & SettingThere)[];
}

function basisOf(history: History | null, version: string): string {
  const order = (release: { version: string }): number => compareVersions(release.version, version);
  if (!history) return `The lab has not run ${version}, or any release but the assessed one.`;
  const own = history.releases.find((release) => order(release) === 0);
  const tried = history.releases.filter(({ seen }) => Object.keys(seen).length);
  if (own && tried.includes(own)) {
    const released = own.released ? ` (released ${formatDate(own.released)})` : "";
    const program = own.variant ? "a quickstart agent written for that era" : "the quickstart agent";
    return `The lab ran ${program} on ${version}${released}.`;
  }
  const lead = own
    ? `The lab could observe nothing on ${version}. ${own.notTried ?? ""}`.trim()
    : `The lab has not run ${version}${isStable(version) ? "" : ", and runs only stable releases"}.`;
  const [before, after] = [tried.findLast((each) => order(each) < 0), tried.find((each) => order(each) > 0)];
  if (before && after)
    return `${lead} The nearest runs are of ${before.version} and ${after.version}. A default can turn and turn back between two runs.`;
  const only = before ?? after;
  return only ? `${lead} It is ${before ? "newer" : "older"} than any run: the nearest is of ${only.version}.` : lead;
}

/** Where the assessed release was read but its probe could not judge, a default there still mends a failure before. */
function gainByReading({ grade, outcome, assessed }: VersionAnswer["controls"][number], at: string): string | null {
  if (assessed || (outcome !== "fails" && (outcome !== "partly" || grade === "default-partial"))) return null;
  if (grade === "not-applicable") return `By its source, ${at} has no such surface.`;
  return ratedOf(grade).rating === "default" ? `By its source, it is a default at ${at}.` : null;
}

/** `version` is an exact one, and not the assessed one. */
export function answerAt(versions: Versions, version: string): VersionAnswer {
  const history = versions.history && unpackHistory(versions.history);
  const numbered = readVersion(versions.version ?? "");
  const order = numbered ? (compareVersions(version, numbered) < 0 ? "older" : "newer") : null;
  const assessed = versions.version ?? "the assessed version";
  return {
    version,
    assessed,
    order,
    basis: basisOf(history, version),
    controls: versions.controls.map((control) => {
      const there = { ...control, ...controlAt(history, control.id, version) };
      const since = order === "older" && gainByReading(there, assessed);
      if (!since) return there;
      return { ...there, shift: { direction: "safer", certain: true, since, text: `${there.text} ${since}` } };
    }),
    settings: versions.settings.map(({ minimum, advice, ...setting }) => ({
      ...setting,
      ...settingAt(minimum, { ...versions, version: numbered }, version),
      ...(advice && { text: `Advice for ${assessed}, not checked at ${version}.` }),
    })),
  };
}

/** What must be said wherever ratings stand beside an answer. */
export function describeRatings({ version, assessed }: VersionAnswer): string {
  return `Ratings, notes and risky defaults are of ${assessed}, not of ${version}.`;
}

export const YOUR_VERSION = "Your version";

export function controlLine({ text, saw, outcome, grade }: VersionAnswer["controls"][number]): string {
  const narrow = outcome === "holds" && grade === "default-partial" && "Its probe does not try every path.";
  return [text, saw, narrow].filter(Boolean).join(" ");
}

/** No probe tries a risky default as such, so its control's failure is a sign of it, and its holding is no all-clear. */
export function riskLine({ version, controls }: VersionAnswer, control: string | null): string {
  const there = controls.find(({ id, outcome }) => id === control && outcome && outcome !== "holds");
  return `Not read at ${version}: check whether it is on.${there ? ` “${there.name}”: ${controlLine(there)}` : ""}`;
}

export interface VersionView extends AskedVersion {
  /** Null where the assessment itself is the answer. */
  answer: VersionAnswer | null;
}

export function versionView(search: string, versions: Versions): VersionView {
  const { version, notices } = askedVersion(search);
  if (!version) return { version, notices, answer: null };
  const assessed = readVersion(versions.version ?? "");
  if (assessed && compareVersions(version, assessed) === 0)
    return { version, notices: [...notices, `${assessed} is the assessed version.`], answer: null };
  return { version, notices, answer: answerAt(versions, version) };
}

/** The answer for the newest release that has been observed since the assessed one, and so not read. */
export function newestUnread(versions: Versions): VersionAnswer | null {
  const history = versions.history && unpackHistory(versions.history);
  const newest = history?.releases.findLast(({ seen }) => Object.keys(seen).length);
  const unread = history && newest && compareVersions(newest.version, history.assessed) > 0;
  return unread ? answerAt(versions, newest.version) : null;
}
