import { FORMAT_VERSION } from "../model/limits";
import type { AssessedDimension, Assessment, Catalog } from "../model/schema";

/** How a heading was worded is a matter of the file, not of the assessment. */
function publicDimension({ label: _label, ...dimension }: AssessedDimension): Omit<AssessedDimension, "label"> {
  return dimension;
}

export function frameworksJson(assessments: readonly Assessment[], indent?: number): string {
  const frameworks = assessments.map((assessment) => ({
    ...assessment,
    dimensions: assessment.dimensions.map(publicDimension),
  }));
  return JSON.stringify({ formatVersion: FORMAT_VERSION, frameworks }, null, indent);
}

export function rubricJson({ rubric, scenarios }: Catalog): string {
  return JSON.stringify({ formatVersion: FORMAT_VERSION, ...rubric, scenarios });
}
