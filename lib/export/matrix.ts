import { dimensionOf, findFinding } from "../model/assessment";
import { evidenceUrl, supportOf } from "../model/evidence";
import type { Catalog } from "../model/schema";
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
];

/** `/data/matrix.csv`: one row for each framework and control. */
export function matrixTable({ assessments, rubric }: Catalog): Pick<Table, "header" | "rows"> {
  const rows = assessments.flatMap((assessment) =>
    rubric.dimensions.flatMap(({ id, controls }) => {
      const dimension = dimensionOf(assessment, id);
      // Without the "v", a spreadsheet reads 1.10 as the number 1.1, or as a date.
      const version = assessment.version?.replace(/^(?=\d)/, "v");
      return controls.map((control) => {
        const finding = findFinding(assessment, control.id);
        const evidence = finding?.evidence ?? [];
        const best = evidence.find(({ checked }) => checked) ?? evidence[0];
        return [
          ...[
            assessment.slug,
            assessment.name,
            version,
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
        ].map((cell) => String(cell ?? ""));
      });
    }),
  );
  return { header: HEADER, rows };
}
