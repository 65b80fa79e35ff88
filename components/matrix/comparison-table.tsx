import { Fragment, memo, type MouseEvent, type ReactNode } from "react";
import type { ComparisonGroup, ComparisonView } from "@/lib/analysis/comparison";
import { slugsOf } from "@/lib/analysis/query";
import type { Summary } from "@/lib/analysis/rating-index";
import { routes } from "@/lib/model/routes";
import { idsOf, type Outline } from "@/lib/model/rubric";
import type { Assessment } from "@/lib/model/schema";
import { href } from "../site/address";
import { CellNote } from "./cell-note";
import { FrameworkName, RatingCell } from "./cells";
import { MatrixFrame } from "./frame";
import { comparisonLayout, ROOM_FOR_NOTES } from "./layout";

interface CellsProps {
  frameworks: readonly Summary[];
  notes: readonly Assessment[];
  row: string;
  open?: string;
}

function sameCells(a: CellsProps, b: CellsProps): boolean {
  const same = (list: "frameworks" | "notes"): boolean => slugsOf(a[list]).join() === slugsOf(b[list]).join();
  return a.row === b.row && a.open === b.open && same("frameworks") && same("notes");
}

/** Filtering hides rows and leaves their cells alone, which is what keeps a click fast. */
const Cells = memo(function Cells({ frameworks, notes, row, open }: CellsProps): ReactNode {
  return frameworks.map((framework) => {
    const assessment = notes.find(({ slug }) => slug === framework.slug);
    return (
      <RatingCell key={framework.slug} framework={framework} row={row} open={framework.slug === open}>
        {assessment && <CellNote assessment={assessment} row={row} />}
      </RatingCell>
    );
  });
}, sameCells);

interface Props {
  outline: Outline;
  frameworks: readonly Summary[];
  /** The assessments whose notes and settings stand in the cells. */
  notes: readonly Assessment[];
  groups: readonly ComparisonGroup[];
  cell: ComparisonView["cell"];
  onToggle: (slug: string, row: string) => void;
  /** What the open cell shows, in a row under its own. */
  panel: ReactNode;
}

export function ComparisonTable({ outline, frameworks, notes, groups, cell, onToggle, panel }: Props): ReactNode {
  const shown = new Set(groups.flatMap(({ dimension, controls }) => idsOf([dimension, ...controls])));

  const row = (id: string, heading: ReactNode, className?: string): ReactNode => {
    const toggle = (event: MouseEvent): void => {
      const column = (event.target as Element).closest("td")?.cellIndex ?? 0;
      const framework = frameworks[column - 1];
      if (!framework || event.ctrlKey || event.metaKey || event.shiftKey) return;
      // The end of a drag across a note is no click on its cell.
      if ((event.target as Element).closest(".cell-note") && !getSelection()?.isCollapsed) return;
      event.preventDefault();
      onToggle(framework.slug, id);
    };
    return (
      <Fragment key={id}>
        <tr id={id} data-row={id} className={className} hidden={!shown.has(id)} onClick={toggle}>
          {heading}
          <Cells frameworks={frameworks} notes={notes} row={id} open={cell?.row === id ? cell.slug : undefined} />
        </tr>
        {cell?.row === id && (
          <tr data-open>
            <td colSpan={frameworks.length + 1} className="border-l-0!">
              {panel}
            </td>
          </tr>
        )}
      </Fragment>
    );
  };

  return (
    <MatrixFrame
      caption="Controls by framework."
      columns={frameworks.length}
      layout={comparisonLayout(frameworks.length, ROOM_FOR_NOTES)}
    >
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
