import { FORMAT_VERSION } from "../model/limits";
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
