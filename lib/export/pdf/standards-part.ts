/** The report's appendix on standards: /standards/, for one framework. */
import { cellFlags, cellOf, type Summary } from "../../analysis/rating-index";
import { describeMapping, standardsView } from "../../analysis/standards";
import { GRADES } from "../../model/rating";
import { controlsOf } from "../../model/rubric";
import type { Rubric } from "../../model/schema";
import { describeRest, MAPPING_CAVEAT, shortfallOf, standardTitle } from "../../model/standard";
import { rich } from "./rich-text";

export function standardsPart(summary: Summary, rubric: Rubric): object {
  const { standards, warnings } = standardsView("", [summary], rubric.standards);
  const names = new Map(controlsOf(rubric.dimensions).map(({ id, name }) => [id, name]));
  const nameOf = (id: string): string => {
    const flags = cellFlags(cellOf(summary, id)).filter((flag) => flag !== "partial");
    return `${names.get(id)}${flags.length ? ` (${flags.join(", ")})` : ""}`;
  };
  return {
    intro: [describeMapping(standards), MAPPING_CAVEAT, ...warnings].join(" "),
    lists: standards.map((standard) => ({
      title: standardTitle(standard),
      source: rich(`${standard.basis} ${standard.credit}`),
      requirements: standard.requirements.map((requirement) => ({
        id: requirement.id,
        name: requirement.name,
        shortfall: shortfallOf(requirement),
        rest: describeRest(requirement),
        ratings: GRADES.map((grade) => ({
          grade,
          controls: requirement.controls.filter((id) => cellOf(summary, id).grade === grade).map(nameOf),
        })).filter(({ controls }) => controls.length),
      })),
    })),
  };
}
