/** The comparison, the scenario result and the switch as tables, from the same values that their pages show. */
import type { ComparisonGroup } from "../analysis/comparison";
import {
  ORDER_RULE,
  rankLabel,
  risksThatBite,
  STANDINGS,
  type Fit,
  type Profile,
  type Standing,
} from "../analysis/fit";
import { cellFlags, cellOf, type Summary } from "../analysis/rating-index";
import {
  CHANGES,
  RISK_CHANGES,
  type Change,
  type RiskChange,
  type SidedRisk,
  type SwitchRow,
} from "../analysis/switch";
import { findFinding, noteOn, riskTitle } from "../model/assessment";
import { ratedOf, RATING_TABLE } from "../model/rating";
import type { Assessment } from "../model/schema";
import type { Table } from "./table";

function named({ name, edition }: Summary): string {
  return `${name} (${edition.join(", ")})`;
}

function cellText(framework: Summary, id: string): string {
  const cell = cellOf(framework, id);
  const flags = cellFlags(cell).join(", ");
  return (
    RATING_TABLE[ratedOf(cell.grade).rating].word + (flags && ` (${flags})`) + (cell.value ? `: ${cell.value}` : "")
  );
}

export function comparisonTable(
  frameworks: readonly Summary[],
  groups: readonly ComparisonGroup[],
  filters: readonly string[],
): Table {
  const cells = (id: string): string[] => frameworks.map((framework) => cellText(framework, id));
  return {
    title: "Security controls compared",
    notes: filters.length ? [`Filters: ${filters.join("; ")}.`] : [],
    header: ["Dimension", "Control", ...frameworks.map(named)],
    rows: groups.flatMap(({ dimension, controls }) => [
      [dimension.name, "Dimension rating", ...cells(dimension.id)],
      ...controls.map(({ id, name }) => [dimension.name, name, ...cells(id)]),
    ]),
  };
}

export function profileName({ scenario, custom }: Profile): string {
  return scenario ? scenario.name + (custom ? ", with your changes" : "") : "Your must-haves";
}

export function fitTable(profile: Profile, fits: readonly Fit[], details: readonly Assessment[]): Table {
  const standings = Object.keys(STANDINGS) as Standing[];
  return {
    title: `Choosing a framework: ${profileName(profile)}`,
    notes: [ORDER_RULE],
    header: ["Rank", "Framework", "Left to you", ...Object.values(STANDINGS), "Risky defaults here"],
    rows: fits.map((fit) => {
      const assessment = details.find(({ slug }) => slug === fit.framework.slug);
      const needs = standings.map((standing) =>
        fit.needs[standing]
          .map(({ id, name }) => {
            const setting = standing !== "shipped" && findFinding(assessment, id)?.enable;
            const flags = cellFlags(cellOf(fit.framework, id)).filter((flag) => flag !== "partial");
            return name + (flags.length ? ` (${flags.join(", ")})` : "") + (setting ? `: ${setting}` : "");
          })
          .join(" • "),
      );
      const risks = risksThatBite(assessment?.riskyDefaults ?? [], profile).map(
        (risk) => `${riskTitle(risk)} (${risk.severity})`,
      );
      return [rankLabel(fit), named(fit.framework), String(fit.left), ...needs, risks.join(" • ")];
    }),
  };
}

export function switchTable(
  sides: readonly [Summary, Summary],
  rows: Record<Change, SwitchRow[]>,
  risks: Record<RiskChange, SidedRisk[]>,
  details: readonly Assessment[],
): Table {
  const assessments = sides.map((side) => details.find(({ slug }) => slug === side.slug));
  const controlRows = (Object.keys(CHANGES) as Change[]).flatMap((change) =>
    rows[change].map(({ id, name }) => [
      CHANGES[change],
      name,
      ...sides.flatMap((side, index) => [cellText(side, id), noteOn(assessments[index], id)]),
    ]),
  );
  const riskRows = (Object.keys(RISK_CHANGES) as RiskChange[]).flatMap((change) =>
    risks[change].map(({ framework, risk }) => [
      RISK_CHANGES[change],
      riskTitle(risk),
      ...assessments.flatMap((side) => {
        const own = (side === framework || change === "kept") && side?.riskyDefaults.find(({ id }) => id === risk.id);
        return own ? [`Risky default (${own.severity})`, own.effect] : ["", ""];
      }),
    ]),
  );
  return {
    title: `From ${sides[0].name} to ${sides[1].name}`,
    notes: [],
    header: ["Change", "Control", `From: ${named(sides[0])}`, "Note before", `To: ${named(sides[1])}`, "Note after"],
    rows: [...controlRows, ...riskRows],
  };
}
