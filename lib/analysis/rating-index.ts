/** The ratings of a whole catalogue without its prose, packed small enough for a page to carry hundreds. */
import { edition, findingGrade, findingsOf, readByModel, worstFirst } from "../model/assessment";
import { OUTCOME_WORDS, type Outcomes } from "../model/observation";
import { gradeOf, GRADES, type Grade } from "../model/rating";
import type { Outcome } from "../model/record";
import { controlsOf, outlineOf, type Outline } from "../model/rubric";
import type { Assessment, Rubric, Severity } from "../model/schema";
import { supportOf, SUPPORTS, type Support } from "../model/support";

export interface Cell {
  grade: Grade;
  suggested: boolean;
  support: Support;
  value: string | null;
  /** The worst risky default in a dimension. */
  risk: Severity | null;
}

interface Heading {
  slug: string;
  name: string;
  language: string | null;
  edition: string[];
  risks: number;
  /** Whether a language model did the reading. */
  byModel: boolean;
}

export interface Summary extends Heading {
  /** Whether any single control has been rated. */
  detailed: boolean;
  /** By dimension id and by control id. */
  cells: Map<string, Cell>;
  /** What the lab saw, by control id. */
  outcomes: Map<string, Outcomes>;
}

interface Packed extends Heading {
  /** One character for each dimension, then one for each control. */
  cells: string;
  /** One character for each control, or none where the lab has no record. */
  outcomes: string;
  values: Record<string, string>;
}

export interface RatingIndex {
  outline: Outline;
  frameworks: Packed[];
}

const UNKNOWN: Cell = { grade: "not-assessed", suggested: false, support: "none", value: null, risk: null };
const RISKS = [null, "medium", "high"] as const;
const FIRST_CHARACTER = 0xc0;

/** Every combination of a cell's flags. A cell is packed as its place in this list. */
const COMBINATIONS: Cell[] = GRADES.flatMap((grade) =>
  SUPPORTS.flatMap((support) =>
    RISKS.flatMap((risk) => [false, true].map((suggested) => ({ grade, suggested, support, value: null, risk }))),
  ),
);

function packCell({ grade, support, risk, suggested }: Omit<Cell, "value">): string {
  const place =
    (GRADES.indexOf(grade) * SUPPORTS.length + SUPPORTS.indexOf(support)) * RISKS.length + RISKS.indexOf(risk);
  return String.fromCharCode(FIRST_CHARACTER + place * 2 + Number(suggested));
}

// Not record.ts's list, which would bring zod into the pages.
const OUTCOMES = Object.keys(OUTCOME_WORDS) as Outcome[];

/** Every way in which a probe can end, packed as its place in this list. */
const RUNS: Outcomes[] = OUTCOMES.flatMap((plain) =>
  OUTCOMES.flatMap((hardened) => [false, true].map((variant) => ({ plain, hardened, variant }))),
);
const FIRST_RUN = "@".charCodeAt(0);

function packRun(observed: Outcomes | null | undefined): string {
  if (!observed) return " ";
  const place = OUTCOMES.indexOf(observed.plain) * OUTCOMES.length + OUTCOMES.indexOf(observed.hardened);
  return String.fromCharCode(FIRST_RUN + place * 2 + Number(Boolean(observed.variant)));
}

function pack(assessment: Assessment, outline: Outline): Packed {
  const findings = new Map(findingsOf(assessment).map((finding) => [finding.control, finding]));
  const dimensions = assessment.dimensions.map((dimension, index) => {
    const keys = outline[index]?.controls.filter(({ key }) => key).flatMap(({ id }) => findings.get(id) ?? []) ?? [];
    const supports = keys.length ? keys.map(({ evidence }) => supportOf(evidence)) : [supportOf(dimension.evidence)];
    return packCell({
      grade: gradeOf(dimension),
      suggested: dimension.basis === "suggested",
      support: SUPPORTS.find((support) => supports.includes(support)) ?? "none",
      risk: worstFirst(assessment.riskyDefaults.filter((risk) => risk.dimension === dimension.id))[0]?.severity ?? null,
    });
  });
  const controls = controlsOf(outline).map(({ id }) =>
    packCell({
      ...UNKNOWN,
      grade: findingGrade(findings.get(id)),
      support: supportOf(findings.get(id)?.evidence ?? []),
    }),
  );
  return {
    slug: assessment.slug,
    name: assessment.name,
    language: assessment.language,
    edition: edition(assessment),
    risks: assessment.riskyDefaults.length,
    byModel: readByModel(assessment),
    cells: [...dimensions, ...controls].join(""),
    outcomes: controlsOf(outline)
      .map(({ id }) => packRun(findings.get(id)?.observed))
      .join("")
      .trimEnd(),
    values: Object.fromEntries(
      [...findings.values()].flatMap(({ control, value }) => (value ? [[control, value]] : [])),
    ),
  };
}

export function ratingIndex(assessments: readonly Assessment[], rubric: Rubric): RatingIndex {
  const outline = outlineOf(rubric);
  return { outline, frameworks: assessments.map((assessment) => pack(assessment, outline)) };
}

export function summariesOf({ outline, frameworks }: RatingIndex): Summary[] {
  const controls = controlsOf(outline);
  const rows = [...outline, ...controls];
  return frameworks.map(({ cells: packed, outcomes: runs, values, ...heading }) => {
    const cells = new Map(
      rows.map(({ id }, index) => {
        const cell = COMBINATIONS[packed.charCodeAt(index) - FIRST_CHARACTER] ?? UNKNOWN;
        return [id, values[id] ? { ...cell, value: values[id] } : cell];
      }),
    );
    const outcomes = new Map(
      controls.flatMap(({ id }, index) => {
        const run = RUNS[runs.charCodeAt(index) - FIRST_RUN];
        return run ? [[id, run] as const] : [];
      }),
    );
    return {
      ...heading,
      cells,
      outcomes,
      detailed: controls.some(({ id }) => cells.get(id)?.grade !== "not-assessed"),
    };
  });
}

export function cellOf(summary: Summary, id: string): Cell {
  return summary.cells.get(id) ?? UNKNOWN;
}

/** What follows the word "checked" where it is said of all these frameworks at once. */
export function describeChecking(frameworks: readonly Pick<Summary, "byModel">[]): string {
  const models = frameworks.filter(({ byModel }) => byModel).length;
  if (!models) return "in the source";
  return models < frameworks.length
    ? `in the source (by a model in ${models} of these ${frameworks.length} assessments)`
    : "in the source by a model";
}

/** The words under a cell's rating. Checked evidence is the norm, so only its absence is spelt out. */
export function cellFlags({ grade, suggested, support }: Cell): string[] {
  const unchecked = grade !== "not-assessed" && !suggested && support !== "checked";
  return [
    grade.endsWith("partial") && "partial",
    suggested && "suggested",
    unchecked && (support === "cited" ? "cited" : "uncited"),
  ].filter((flag) => flag !== false);
}
