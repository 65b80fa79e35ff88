import type { ReactNode } from "react";
import { rankLabel, type Fit, type Need } from "@/lib/analysis/fit";
import { routes } from "@/lib/model/routes";
import { RatingCell } from "../matrix/cells";
import { MatrixFrame } from "../matrix/frame";
import { href } from "../site/address";

export function FitTable({ fits, needs }: { fits: readonly Fit[]; needs: readonly Need[] }): ReactNode {
  return (
    <MatrixFrame caption="Frameworks by must-have, fewest left to you first." columns={needs.length} fitsUpTo={8}>
      <thead>
        <tr>
          <th scope="col" className="label">
            Framework
          </th>
          {needs.map(({ id, name }) => (
            <th key={id} scope="col" className="text-xs font-semibold!">
              {name}
            </th>
          ))}
        </tr>
      </thead>
      <tbody>
        {fits.map((fit) => (
          <tr key={fit.framework.slug}>
            <th scope="row">
              <a className="quiet-link font-semibold" href={href(routes.framework(fit.framework.slug))}>
                {fit.framework.name}
              </a>
              <small>
                Rank {rankLabel(fit)} · {fit.left} of {needs.length} left to you
              </small>
              {fit.judged.some(({ dimension }) => dimension) && (
                <small>Key controls show their dimension’s rating</small>
              )}
            </th>
            {fit.judged.map(({ id, dimension }) => (
              <RatingCell key={id} framework={fit.framework} row={dimension ?? id} />
            ))}
          </tr>
        ))}
      </tbody>
    </MatrixFrame>
  );
}
