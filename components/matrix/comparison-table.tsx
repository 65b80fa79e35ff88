import { Fragment, memo, type MouseEvent, type ReactNode } from "react";
import type { ComparisonGroup, ComparisonView } from "@/lib/analysis/comparison";
import { slugsOf } from "@/lib/analysis/query";
import type { Summary } from "@/lib/analysis/rating-index";
import { routes } from "@/lib/model/routes";
import { idsOf, type Outline } from "@/lib/model/rubric";
import { href } from "../site/address";
import { FrameworkName, RatingCell } from "./cells";
import { MatrixFrame } from "./frame";

interface CellsProps {
  frameworks: readonly Summary[];
  row: string;
  open?: string;
}

function sameCells(a: CellsProps, b: CellsProps): boolean {
  return a.row === b.row && a.open === b.open && slugsOf(a.frameworks).join() === slugsOf(b.frameworks).join();
}

/** Filtering hides rows and leaves their cells alone, which is what keeps a click fast. */
const Cells = memo(function Cells({ frameworks, row, open }: CellsProps): ReactNode {
  return frameworks.map((framework) => (
    <RatingCell key={framework.slug} framework={framework} row={row} open={framework.slug === open} />
  ));
}, sameCells);

export function OpenRow({ columns, children }: { columns: number; children: ReactNode }): ReactNode {
  return (
    <tr data-open>
      <td colSpan={columns + 1} className="border-l-0!">
        {children}
      </td>
    </tr>
  );
}

interface Props {
  outline: Outline;
  frameworks: readonly Summary[];
  groups: readonly ComparisonGroup[];
  cell: ComparisonView["cell"];
  onToggle: (slug: string, row: string) => void;
  /** What the open cell shows, in a row under its own. */
  panel: ReactNode;
}

export function ComparisonTable({ outline, frameworks, groups, cell, onToggle, panel }: Props): ReactNode {
  const shown = new Set(groups.flatMap(({ dimension, controls }) => idsOf([dimension, ...controls])));

  const row = (id: string, heading: ReactNode, className?: string): ReactNode => {
    const toggle = (event: MouseEvent): void => {
      const column = (event.target as Element).closest("td")?.cellIndex ?? 0;
      const framework = frameworks[column - 1];
      if (!framework || event.ctrlKey || event.metaKey || event.shiftKey) return;
      event.preventDefault();
      onToggle(framework.slug, id);
    };
    return (
      <Fragment key={id}>
        <tr data-row={id} className={className} hidden={!shown.has(id)} onClick={toggle}>
          {heading}
          <Cells frameworks={frameworks} row={id} open={cell?.row === id ? cell.slug : undefined} />
        </tr>
        {cell?.row === id && <OpenRow columns={frameworks.length}>{panel}</OpenRow>}
      </Fragment>
    );
  };

  return (
    <MatrixFrame caption="Controls by framework." columns={frameworks.length}>
      <thead>
        <tr>
          <th scope="col" className="label">
            Control
          </th>
          {frameworks.map((framework) => (
            <th
              key={framework.slug}
              scope="col"
              data-slug={framework.slug}
              data-detailed={framework.detailed || undefined}
            >
              <FrameworkName framework={framework} stacked />
            </th>
          ))}
        </tr>
      </thead>
      {outline.map(({ id, name, question, controls }) => (
        <tbody key={id}>
          {row(
            id,
            <th scope="row">
              <a className="quiet-link" href={href(routes.dimension(id))} title={question}>
                {name}
              </a>
            </th>,
            "group-row",
          )}
          {controls.map((control) =>
            row(
              control.id,
              <th scope="row" title={control.holds}>
                {control.name}
                {control.key && <small className="ml-1.5 inline!"> key</small>}
              </th>,
            ),
          )}
        </tbody>
      ))}
    </MatrixFrame>
  );
}
