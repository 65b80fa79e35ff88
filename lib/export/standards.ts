import type { StandardsView } from "../analysis/standards";
import { controlsOf, type Outline } from "../model/rubric";
import { COVERAGE, coverageOfRequirement, MAPPING_CAVEAT, standardTitle } from "../model/standard";
import { cellText, howKnown, named } from "./results";
import type { Table } from "./table";

/** One row for each requirement and control. A requirement without controls keeps a row, so that it cannot be missed. */
export function standardsTable({ frameworks, standards, warnings }: StandardsView, outline: Outline): Table {
  const names = new Map(controlsOf(outline).map(({ id, name }) => [id, name]));
  return {
    title: "Standards, against controls and frameworks",
    notes: [MAPPING_CAVEAT, howKnown(frameworks), ...warnings, ...new Set(standards.map(({ credit }) => credit))],
    header: [
      "Standard",
      "Requirement id",
      "Requirement",
      "Coverage (our mapping; no claim of compliance)",
      "Control id",
      "Control",
      ...frameworks.map(named),
      "Left out",
    ],
    rows: standards.flatMap((standard) =>
      standard.requirements.flatMap((requirement) => {
        const coverage = COVERAGE[coverageOfRequirement(requirement)];
        const cells = requirement.controls.map((id) => [
          id,
          names.get(id) ?? id,
          ...frameworks.map((framework) => cellText(framework, id)),
        ]);
        return (cells.length ? cells : [["", "", ...frameworks.map(() => coverage)]]).map((own) => [
          standardTitle(standard),
          requirement.id,
          requirement.name,
          coverage,
          ...own,
          requirement.leaves,
        ]);
      }),
    ),
  };
}
