import { runsOf } from "../analysis/change-coverage";
import { listChanges } from "../analysis/change-list";
import type { History } from "../model/history";
import { FORMAT_VERSION } from "../model/limits";
import { packHistory, type PackedHistory } from "../model/packed-history";
import { idsOf } from "../model/rubric";
import type { AssessedDimension, Assessment, Catalog } from "../model/schema";
import { requirementsFor, requirementsOf } from "../model/standard";

/** How a heading was worded is a matter of the file, not of the assessment. */
function publicDimension({ label: _label, ...dimension }: AssessedDimension): Omit<AssessedDimension, "label"> {
  return dimension;
}

export function frameworksJson(assessments: readonly Assessment[], indent?: number): string {
  const frameworks = assessments.map(({ comments: _comments, ...assessment }) => ({
    ...assessment,
    dimensions: assessment.dimensions.map(publicDimension),
  }));
  return JSON.stringify({ formatVersion: FORMAT_VERSION, frameworks }, null, indent);
}

export type FrameworkData = Assessment & { history?: PackedHistory };

/** One framework's own file, which has its history too. */
export function frameworkJson(assessment: Assessment, history: History | undefined): string {
  const framework: FrameworkData = { ...assessment, history: history && packHistory(history) };
  return frameworksJson([framework]);
}

/** `coverage` tells a framework in which nothing changed from one that was not compared. */
export function changesJson(histories: readonly History[]): string {
  const coverage = histories.map(runsOf).map(({ slug, observed, compared, notTried }) => ({
    framework: slug,
    releases: observed,
    controls: Object.keys(compared),
    notTried,
  }));
  return JSON.stringify({ formatVersion: FORMAT_VERSION, changes: listChanges(histories), coverage });
}

/** Both `owasp` fields are views of the standards' mapping. */
export function rubricJson({ rubric, scenarios }: Catalog): string {
  const lists = rubric.standards.filter(({ id }) => id.startsWith("owasp-"));
  return JSON.stringify({
    formatVersion: FORMAT_VERSION,
    ...rubric,
    dimensions: rubric.dimensions.map((dimension) => ({
      ...dimension,
      owasp: idsOf(requirementsFor(idsOf(dimension.controls), lists)),
    })),
    owasp: Object.fromEntries(requirementsOf(lists).map(({ id, name }) => [id, name])),
    scenarios,
  });
}
