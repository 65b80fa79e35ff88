import type { ReactNode } from "react";
import { describeRuns, probedControls, runCoverage } from "@/lib/model/observation";
import { controlsOf } from "@/lib/model/rubric";
import type { Assessment, Rubric } from "@/lib/model/schema";
import { count } from "@/lib/model/wording";

interface Props {
  assessments: readonly Assessment[];
  rubric: Rubric;
}

export function LabCoverage({ assessments, rubric }: Props): ReactNode {
  const runs = describeRuns(assessments);
  if (!runs) return <p>No rating on this site comes with an observation from the lab.</p>;
  const probed = probedControls(assessments);
  const frameworks = assessments.filter((assessment) => runCoverage([assessment]).observed);
  return (
    <>
      <p>
        This site has {runs}, in {frameworks.length} of {count(assessments.length, "framework")}. The other ratings rest
        on reading alone. These {probed.size} of the {count(controlsOf(rubric.dimensions).length, "control")} have a
        probe; the figure is the number of frameworks in which each was observed.
      </p>
      <dl className="mt-3 text-sm">
        {rubric.dimensions.map(({ id, short, controls }) => {
          const own = controls.filter((control) => probed.has(control.id));
          return (
            own.length > 0 && (
              <div key={id} className="entry py-2">
                <dt className="font-semibold">{short}</dt>
                <dd className="flex flex-wrap gap-x-5">
                  {own.map((control) => (
                    <span key={control.id} className="py-0.5">
                      <a className="link" href={`#${control.id}`}>
                        {control.name}
                      </a>{" "}
                      <span className="text-muted tabular-nums">{probed.get(control.id)}</span>
                    </span>
                  ))}
                </dd>
              </div>
            )
          );
        })}
      </dl>
    </>
  );
}
