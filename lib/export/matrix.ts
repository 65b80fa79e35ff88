import { dimensionOf, findFinding, readByModel } from "../model/assessment";
import { evidenceUrl } from "../model/evidence";
import { probeCommand } from "../model/observation";
import type { Catalog, Finding } from "../model/schema";
import { supportOf } from "../model/support";
import type { Table } from "./table";

const HEADER = [
  ...[
    "framework",
    "name",
    "version",
    "assessed",
    "dimension",
    "dimension_rating",
    "dimension_partial",
    "dimension_basis",
  ],
  ...["control", "key_control", "rating", "partial", "value", "enable", "note", "evidence", "evidence_url"],
  ...["package", "released", "assessor", "checked_by"],
  ...["observed_version", "observed_plain", "observed_hardened", "observed_value", "observed_saw"],
  ...["observed_hardened_value", "observed_hardened_saw", "observed_variant", "repeat"],
];

/** Without the "v", a spreadsheet reads 1.10 as the number 1.1, or as a date. */
function versionCell(version: string | null | undefined): string | undefined {
  return version?.replace(/^(?=\d)/, "v");
}

function observedCells(slug: string, finding: Finding | undefined): (string | null | undefined)[] {
  const observed = finding?.observed;
  return [
    ...[versionCell(observed?.version), observed?.plain, observed?.hardened, observed?.value, observed?.saw],
    ...[observed?.hardenedValue, observed?.hardenedSaw, observed?.variant],
    observed && probeCommand(slug, finding.control),
  ];
}

/** `/data/matrix.csv`: one row for each framework and control. */
export function matrixTable({
  assessments,
  rubric,
}: Pick<Catalog, "assessments" | "rubric">): Pick<Table, "header" | "rows"> {
  const rows = assessments.flatMap((assessment) =>
    rubric.dimensions.flatMap(({ id, controls }) => {
      const dimension = dimensionOf(assessment, id);
      return controls.map((control) => {
        const finding = findFinding(assessment, control.id);
        const evidence = finding?.evidence ?? [];
        const best = evidence.find(({ checked }) => checked) ?? evidence[0];
        return [
          ...[
            assessment.slug,
            assessment.name,
            versionCell(assessment.version),
            assessment.assessed,
            id,
            dimension.rating,
            dimension.partial,
            dimension.basis,
          ],
          ...[
            control.id,
            control.key,
            finding?.rating ?? "not-assessed",
            finding?.partial ?? false,
            finding?.value,
            finding?.enable,
          ],
          ...[finding?.note, supportOf(evidence), best && evidenceUrl(best, assessment)],
          ...[assessment.package, assessment.released, assessment.assessor],
          best?.checked && readByModel(assessment) ? "model" : "",
          ...observedCells(assessment.slug, finding),
        ].map((cell) => String(cell ?? ""));
      });
    }),
  );
  return { header: HEADER, rows };
}
