import { memo, type ReactNode } from "react";
import type { Summary } from "@/lib/analysis/rating-index";
import { plainText } from "@/lib/model/inline";
import { requirementAnchor } from "@/lib/model/routes";
import { controlsOf, type Outline } from "@/lib/model/rubric";
import type { Requirement, Standard } from "@/lib/model/schema";
import { describeRest, shortfallOf } from "@/lib/model/standard";
import { FrameworkName, RatingCell } from "../matrix/cells";
import { MatrixFrame } from "../matrix/frame";
import { comparisonLayout } from "../matrix/layout";

function Heading({ requirement, standard }: { requirement: Requirement; standard: Standard }): ReactNode {
  const shortfall = shortfallOf(requirement);
  return (
    <div id={requirementAnchor(requirement.id)} className="requirement">
      <h3 className="text-[0.9375rem]">
        <span className="mr-1.5">
          {requirement.id} {requirement.name}
        </span>{" "}
        <span className="label whitespace-nowrap">{standard.short}</span>
      </h3>
      <p>{requirement.asks}</p>
      <p className="text-muted">
        {shortfall && <strong className="text-ink">{shortfall}. </strong>}
        {describeRest(requirement)}
      </p>
    </div>
  );
}

interface Props {
  outline: Outline;
  standards: readonly Standard[];
  frameworks: readonly Summary[];
}

export const RequirementTable = memo(function RequirementTable({ outline, standards, frameworks }: Props): ReactNode {
  const controls = new Map(controlsOf(outline).map((control) => [control.id, control]));
  return (
    <MatrixFrame
      caption="Each requirement's controls, by framework."
      columns={frameworks.length}
      layout={comparisonLayout(frameworks.length, 0)}
      className={frameworks.length > 3 ? "standards" : "standards max-w-4xl"}
    >
      <thead>
        <tr>
          <th scope="col" className="label">
            Requirement and control
          </th>
          {frameworks.map((framework) => (
            <th key={framework.slug} scope="col">
              <div>
                <FrameworkName framework={framework} stacked />
              </div>
            </th>
          ))}
        </tr>
      </thead>
      {standards.flatMap((standard) =>
        standard.requirements.map((requirement) => (
          <tbody key={requirement.id}>
            <tr>
              <th scope="rowgroup" colSpan={frameworks.length + 1}>
                <Heading {...{ requirement, standard }} />
              </th>
            </tr>
            {requirement.controls.map((id) => (
              <tr key={id}>
                <th scope="row" title={`Holds when: ${plainText(controls.get(id)?.holds ?? "")}`}>
                  {controls.get(id)?.name}
                </th>
                {frameworks.map((framework) => (
                  <RatingCell key={framework.slug} framework={framework} row={id} />
                ))}
              </tr>
            ))}
          </tbody>
        )),
      )}
    </MatrixFrame>
  );
});
