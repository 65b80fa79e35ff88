/** A framework's PDF report: the values that its pages show, handed to the template. */
import { asShipped, frameworkGap, levelFor, switchedOn, type Reach } from "../../analysis/gaps";
import { buildPlan, itemStatus, STEPS } from "../../analysis/plan";
import { cellFlags, cellOf, ratingIndex, summariesOf, type Summary } from "../../analysis/rating-index";
import {
  dimensionOf,
  describeBasis,
  edition,
  findFinding,
  findingGrade,
  riskTitle,
  worstFirst,
} from "../../model/assessment";
import { byWhom, evidenceOrigin, evidencePlace, evidenceUrl, SUPPORT_WORDS } from "../../model/evidence";
import { basisFacts, findingFacts, observedFacts, riskFacts, type Fact } from "../../model/facts";
import { plainText } from "../../model/inline";
import { describeObserved } from "../../model/observation";
import { gradeLabel, RATING_RULES, RATING_TABLE, RATINGS } from "../../model/rating";
import { controlsOf, type Outline } from "../../model/rubric";
import type { Assessment, Dimension, Evidence, Rubric } from "../../model/schema";
import { rich, richParagraphs, run, runText, type Run } from "./rich-text";
import { typeset } from "./typesetter";

function factRows(facts: readonly Fact[]): { label: string; text: Run[] }[] {
  return facts.map(({ label, text }) => ({ label, text: rich(text) }));
}

/** Estimated here, since having Typst measure each entry doubles the time that a report takes. */
const LONG_ENTRY_LINES = 16;
const LINE_CHARACTERS = 85;

function entryBody(text: string, facts: readonly Fact[], evidence: Run[][], observation: Run[][] = []): object {
  const body = { paragraphs: richParagraphs(text), facts: factRows(facts), observation, evidence };
  const lines = [
    ...[text, ...facts.map((fact) => fact.text)].map(plainText),
    ...[...observation, ...evidence].map(runText),
  ]
    .flatMap((words) => words.split("\n"))
    .reduce((sum, line) => sum + Math.ceil(line.length / LINE_CHARACTERS), 0);
  return { ...body, long: lines > LONG_ENTRY_LINES };
}

function evidenceLines(evidence: readonly Evidence[], assessment: Assessment): Run[][] {
  return evidence.map((piece) => [
    run("strong", piece.checked ? `Checked${byWhom(assessment)} ` : "Cited "),
    ...("search" in piece ? [run("text", "no match for "), run("code", piece.search), run("text", " in ")] : []),
    run("link", evidencePlace(piece), evidenceUrl(piece, assessment)),
    ...("symbol" in piece && piece.symbol ? [run("text", " "), run("code", piece.symbol)] : []),
    ...rich(` · ${[piece.about, evidenceOrigin(piece, assessment)].filter(Boolean).join(" · ")}`),
  ]);
}

function gapChart(summary: Summary, outline: Outline): object {
  const level = levelFor([summary]);
  const counts = frameworkGap(summary, outline, level);
  const total = Object.values(counts).reduce((sum, amount) => sum + amount);
  const reach = ({ full, partly }: Reach): string => `${full}${partly ? ` (+${partly} partial)` : ""}`;
  return {
    title: `The gap, over ${total} ${level}`,
    counts,
    figures: [
      ["Hold as shipped", reach(asShipped(counts))],
      ["With everything switched on", reach(switchedOn(counts))],
      ["Left to build", String(counts.absent)],
      ["Unknown", String(counts["not-assessed"])],
    ],
  };
}

function dimensionData(dimension: Dimension, assessment: Assessment, summary: Summary, rubric: Rubric): object {
  const assessed = dimensionOf(assessment, dimension.id);
  const cell = cellOf(summary, dimension.id);
  const controls = controlsOf(rubric.dimensions);
  return {
    name: dimension.name,
    short: dimension.short,
    about: dimension.question,
    grade: cell.grade,
    label: gradeLabel(cell.grade, cell.suggested),
    unchecked: cellFlags(cell).find((flag) => flag === "cited" || flag === "uncited") ?? null,
    strip: summary.detailed ? dimension.controls.map(({ id }) => cellOf(summary, id).grade) : [],
    paragraphs: richParagraphs(assessed.text),
    basis: assessed.basis === "findings" ? [] : rich(describeBasis(assessed)),
    notes: richParagraphs(assessed.notes.join("\n\n")),
    evidence: evidenceLines(assessed.evidence, assessment),
    findings: dimension.controls.flatMap(({ id, name, key }) => {
      const finding = findFinding(assessment, id);
      if (!finding) return [];
      const unsupported = finding.rating !== "not-assessed" && !finding.evidence.length;
      const evidence = unsupported ? [rich(SUPPORT_WORDS.none)] : evidenceLines(finding.evidence, assessment);
      const observation = finding.observed
        ? [
            [run("strong", describeObserved(finding.observed))],
            ...observedFacts(assessment.slug, finding).map(({ label, text }) => rich(`${label}: ${text}`)),
          ]
        : [];
      return [
        {
          name,
          key,
          grade: findingGrade(finding),
          body: entryBody(finding.note, findingFacts(finding, controls), evidence, observation),
        },
      ];
    }),
    unrated: dimension.controls.filter(({ id }) => !findFinding(assessment, id)).map(({ name }) => name),
  };
}

export function reportPdf(assessment: Assessment, rubric: Rubric): Uint8Array<ArrayBuffer> {
  const index = ratingIndex([assessment], rubric);
  const [summary] = summariesOf(index) as [Summary];
  const { items } = buildPlan(assessment, rubric);
  const data = {
    title: `${assessment.name}: security controls`,
    name: [run("text", assessment.name)],
    edition: [run("text", [...edition(assessment), assessment.language].filter(Boolean).join(" · "))],
    footer: [...`${assessment.name} · ${edition(assessment).join(" · ")}`].slice(0, 90).join(""),
    summary: richParagraphs(assessment.summary),
    facts: factRows(basisFacts(assessment)),
    gap: gapChart(summary, index.outline),
    dimensions: rubric.dimensions.map((dimension) => dimensionData(dimension, assessment, summary, rubric)),
    risks: worstFirst(assessment.riskyDefaults).map((risk) => ({
      title: rich(riskTitle(risk)),
      severity: risk.severity,
      body: entryBody(
        risk.effect,
        riskFacts(risk, controlsOf(rubric.dimensions)),
        evidenceLines(risk.evidence, assessment),
      ),
    })),
    unmapped: richParagraphs(assessment.unmapped.join("\n\n")),
    plan: Object.entries(STEPS).map(([step, title]) => ({
      title,
      items: items
        .filter((item) => item.step === step)
        // The findings above say how things stand today, and what was observed.
        .map((item) => ({
          title: rich(item.title),
          status: itemStatus(item),
          feature: item.feature,
          body: entryBody(
            "",
            item.facts.filter(({ label }) => label !== "Today" && label !== "Observed"),
            [],
          ),
        })),
    })),
    ratings: RATINGS.map((grade) => ({ grade, meaning: RATING_TABLE[grade].meaning })),
    rules: RATING_RULES,
    // The first section tells how the bundled assessments were made. Page one tells how this one was.
    method: rubric.method.slice(1).map(({ title, text }) => ({ title, paragraphs: richParagraphs(text) })),
  };
  // The assessment's date, not the build's, so that the same content gives the same bytes.
  const creationTimestamp = Math.max(0, Date.parse(assessment.assessed ?? "1970-01-01") / 1000);
  return typeset(
    "report.typ",
    data,
    (compiler, document) =>
      new Uint8Array(compiler.pdf(document, { pdfStandard: "ua-1", pdfTags: true, creationTimestamp })),
  );
}
