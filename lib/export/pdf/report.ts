/** A framework's PDF report: the values that its pages show, handed to the template. */
import { gapOf, NO_RISKS } from "../../analysis/glance";
import { buildPlan } from "../../analysis/plan";
import { planView, type PlanView } from "../../analysis/plan-view";
import { cellFlags, cellOf, ratingIndex, summariesOf, type Summary } from "../../analysis/rating-index";
import { dimensionOf, describeBasis, edition, findFinding, riskTitle, worstFirst } from "../../model/assessment";
import { fact } from "../../model/fact";
import { basisFacts, findingFacts } from "../../model/facts";
import { wasObserved } from "../../model/observation";
import { gradeLabel, RATING_RULES, RATING_TABLE, RATINGS } from "../../model/rating";
import { controlsOf } from "../../model/rubric";
import type { Assessment, Dimension, Rubric } from "../../model/schema";
import { byWhom } from "../../model/support";
import { entryBody, factRows } from "./entry";
import { evidencePart } from "./evidence-part";
import { firstThingsPart, planNumber, planPart } from "./plan-part";
import { rich, richParagraphs, run } from "./rich-text";
import { standardsPart } from "./standards-part";
import { typeset } from "./typesetter";

interface Subject {
  assessment: Assessment;
  summary: Summary;
  plan: PlanView;
  rubric: Rubric;
}

function dimensionData(dimension: Dimension, { assessment, summary, plan, rubric }: Subject): object {
  const assessed = dimensionOf(assessment, dimension.id);
  const cell = cellOf(summary, dimension.id);
  const unchecked = (id: string): string[] =>
    cellFlags(cellOf(summary, id)).filter((flag) => flag === "cited" || flag === "uncited");
  return {
    name: dimension.name,
    short: dimension.short,
    question: dimension.question,
    grade: cell.grade,
    label: gradeLabel(cell.grade, cell.suggested),
    unchecked: unchecked(dimension.id)[0] ?? null,
    strip: summary.detailed ? dimension.controls.map(({ id }) => cellOf(summary, id).grade) : [],
    paragraphs: richParagraphs(assessed.text),
    basis: assessed.basis === "findings" ? [] : rich(describeBasis(assessed)),
    notes: richParagraphs(assessed.notes.join("\n\n")),
    findings: dimension.controls.flatMap(({ id, name, key }) => {
      const finding = findFinding(assessment, id);
      if (!finding) return [];
      const task = planNumber(plan, ({ control, severity }) => control === id && !severity);
      // The plan has its setting, and all that goes with that.
      const facts = task ? fact("Value", finding.value) : findingFacts(finding, controlsOf(rubric.dimensions));
      return {
        name,
        grade: cellOf(summary, id).grade,
        key,
        flags: [...(wasObserved(finding.observed) ? ["observed"] : []), ...unchecked(id)],
        task,
        body: entryBody(finding.note, facts),
      };
    }),
    unrated: dimension.controls.filter(({ id }) => !findFinding(assessment, id)).map(({ name }) => name),
  };
}

export function reportPdf(assessment: Assessment, rubric: Rubric): Uint8Array<ArrayBuffer> {
  const [summary] = summariesOf(ratingIndex([assessment], rubric)) as [Summary];
  const plan = planView("", buildPlan(assessment, rubric), rubric.features, []);
  const basis = basisFacts(assessment);
  const data = {
    title: `${assessment.name}: security controls`,
    name: [run("text", assessment.name)],
    edition: [run("text", [...edition(assessment), assessment.language].filter(Boolean).join(" · "))],
    footer: [...`${assessment.name} · ${edition(assessment).join(" · ")}`].slice(0, 90).join(""),
    summary: richParagraphs(assessment.summary),
    briefBasis: factRows(basis.filter(({ background }) => !background)),
    basis: factRows(basis),
    gap: gapOf(assessment, rubric),
    noRisks: NO_RISKS,
    risks: worstFirst(assessment.riskyDefaults).map((risk) => ({
      title: rich(riskTitle(risk)),
      severity: risk.severity,
      task: planNumber(plan, ({ id }) => id === risk.id),
    })),
    first: firstThingsPart(plan, assessment, rubric),
    plan: planPart(plan, rubric),
    howKnown: summary.detailed
      ? `Each was checked in the source${byWhom(assessment)}, unless marked cited or uncited.`
      : null,
    dimensions: rubric.dimensions.map((dimension) => dimensionData(dimension, { assessment, summary, plan, rubric })),
    unmapped: richParagraphs(assessment.unmapped.join("\n\n")),
    standards: standardsPart(summary, rubric),
    ratings: RATINGS.map((grade) => ({ grade, meaning: RATING_TABLE[grade].meaning })),
    rules: RATING_RULES,
    // The first section tells how the bundled assessments were made. The basis tells how this one was.
    method: rubric.method.slice(1).map(({ title, text }) => ({ title, paragraphs: richParagraphs(text) })),
    evidence: evidencePart(assessment, rubric),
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
