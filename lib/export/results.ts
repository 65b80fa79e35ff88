/** The comparison, the scenario result and the switch as tables, from the same values that their pages show. */
import type { ComparisonGroup } from "../analysis/comparison";
import { conflictsFor, describeConflict } from "../analysis/conflicts";
import { ORDER_RULE, rankLabel, type Fit } from "../analysis/fit";
import {
  profileName,
  PROSE_ONLY,
  risksThatBite,
  STANDINGS,
  verdictFlags,
  type Profile,
  type Standing,
} from "../analysis/needs";
import { cellFlags, cellOf, describeChecking, type Summary } from "../analysis/rating-index";
import {
  BY_DIMENSION,
  CHANGES,
  RISK_CHANGES,
  SWITCH_RULE,
  type Change,
  type RiskChange,
  type SidedRisk,
  type SwitchRow,
} from "../analysis/switch";
import { findFinding, noteOn, riskTitle } from "../model/assessment";
import type { Named } from "../model/facts";
import { describeOutcomes, observedLine, probeCommand } from "../model/observation";
import { ratedOf, RATING_TABLE } from "../model/rating";
import type { Assessment } from "../model/schema";
import { sentence } from "../model/wording";
import type { Table } from "./table";

export function named({ name, edition }: Summary): string {
  return `${name} (${edition.join(", ")})`;
}

export function cellText(framework: Summary, id: string): string {
  const cell = cellOf(framework, id);
  const flags = cellFlags(cell).join(", ");
  return (
    RATING_TABLE[ratedOf(cell.grade).rating].word + (flags && ` (${flags})`) + (cell.value ? `: ${cell.value}` : "")
  );
}

export function howKnown(frameworks: readonly Summary[]): string {
  return `Ratings are checked ${describeChecking(frameworks)} unless marked cited, uncited or suggested.`;
}

/** The release whose run is reported, and the command that repeats it. */
function runOf({ slug, edition: [version] }: Summary): string {
  return `${version} (\`${probeCommand(slug)}\`)`;
}

function outcomesText({ outcomes }: Summary, id: string): string {
  const run = outcomes.get(id);
  return run ? describeOutcomes(run) : "";
}

export function comparisonTable(
  frameworks: readonly Summary[],
  groups: readonly ComparisonGroup[],
  filters: readonly string[],
): Table {
  const probed = frameworks.filter(({ outcomes }) => outcomes.size);
  const cells = (id: string): string[] => [
    ...frameworks.map((framework) => cellText(framework, id)),
    ...probed.map((framework) => outcomesText(framework, id)),
  ];
  return {
    title: "Security controls compared",
    notes: [...(filters.length ? [`Filters: ${filters.join("; ")}.`] : []), howKnown(frameworks)],
    header: [
      "Dimension",
      "Control",
      ...frameworks.map(named),
      ...probed.map((framework) => `Observed in ${framework.name} ${runOf(framework)}`),
    ],
    rows: groups.flatMap(({ dimension, controls }) => [
      [dimension.name, "Dimension rating", ...cells(dimension.id)],
      ...controls.map(({ id, name }) => [dimension.name, name, ...cells(id)]),
    ]),
  };
}

export { profileName };

/** `controls` name the far side of a conflict. */
export function fitTable(
  profile: Profile,
  fits: readonly Fit[],
  details: readonly Assessment[],
  controls: readonly Named[] = profile.needs,
  notes: readonly string[] = [],
): Table {
  const standings = Object.keys(STANDINGS) as Standing[];
  return {
    title: `Choosing a framework: ${profileName(profile)}`,
    notes: [...notes, ORDER_RULE, howKnown(fits.map(({ framework }) => framework))],
    header: [
      "Rank",
      "Framework",
      "Left to you",
      ...Object.values(STANDINGS),
      "Risky defaults here",
      "Conflicts",
      "Warning",
      "Observed",
    ],
    rows: fits.map((fit) => {
      const assessment = details.find(({ slug }) => slug === fit.framework.slug);
      const needs = standings.map((standing) =>
        fit.needs[standing]
          .map((need) => {
            const finding = standing === "shipped" ? undefined : findFinding(assessment, need.id);
            const flags = verdictFlags(need);
            const setting = finding?.enable
              ? `: ${finding.enable}${finding.package ? ` (in ${finding.package})` : ""}`
              : "";
            return need.name + (flags.length ? ` (${flags.join(", ")})` : "") + setting;
          })
          .join(" • "),
      );
      const risks = risksThatBite(assessment?.riskyDefaults ?? [], profile).map(
        (risk) => `${riskTitle(risk)} (${risk.severity})`,
      );
      const runs = profile.needs.flatMap(({ id, name }) => {
        const outcomes = outcomesText(fit.framework, id);
        return outcomes ? `${name}: ${outcomes}` : [];
      });
      const observed = runs.length ? [`At ${runOf(fit.framework)}`, ...runs] : [];
      return [
        rankLabel(fit),
        named(fit.framework),
        String(fit.left),
        ...needs,
        risks.join(" • "),
        (assessment ? conflictsFor(assessment, controls, profile) : []).map(describeConflict).join(" • "),
        fit.framework.detailed ? "" : PROSE_ONLY,
        observed.join(" • "),
      ];
    }),
  };
}

export function switchTable(
  sides: readonly [Summary, Summary],
  rows: Record<Change, SwitchRow[]>,
  risks: Record<RiskChange, SidedRisk[]>,
  details: readonly Assessment[],
  notes: readonly string[] = [],
): Table {
  const coarse = sides.every(({ detailed }) => detailed) ? null : BY_DIMENSION;
  const assessments = sides.map((side) => details.find(({ slug }) => slug === side.slug));
  const controlRows = (Object.keys(CHANGES) as Change[]).flatMap((change) =>
    rows[change].map(({ id, name, mustHave, warning }) => [
      CHANGES[change],
      name,
      ...sides.flatMap((side, index) => [cellText(side, id), noteOn(assessments[index], id)]),
      mustHave ? "Yes" : "",
      [coarse, warning].filter(Boolean).join(" "),
      ...sides.map(({ slug }, index) => observedLine(slug, findFinding(assessments[index], id)) ?? ""),
    ]),
  );
  const riskRows = (Object.keys(RISK_CHANGES) as RiskChange[]).flatMap((change) =>
    risks[change].map(({ framework, risk, other, warning }) => [
      RISK_CHANGES[change],
      riskTitle(risk),
      ...assessments.flatMap((side) => {
        const own = side === framework ? risk : other.risk;
        return own
          ? [`Risky default (${own.severity})`, own.effect + (own.when ? ` When: ${sentence(own.when)}` : "")]
          : ["", other.note];
      }),
      "",
      warning ?? "",
      ...sides.map(() => ""),
    ]),
  );
  return {
    title: `From ${sides[0].name} to ${sides[1].name}`,
    notes: [...notes, SWITCH_RULE, ...(coarse ? [coarse] : []), howKnown(sides)],
    header: [
      "Change",
      "Control",
      `From: ${named(sides[0])}`,
      "Note before",
      `To: ${named(sides[1])}`,
      "Note after",
      "Must-have",
      "Warning",
      "Observed before",
      "Observed after",
    ],
    rows: [...controlRows, ...riskRows],
  };
}
