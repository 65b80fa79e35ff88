import type { ReactNode } from "react";
import { cellFlags, cellOf, type Cell, type Summary } from "@/lib/analysis/rating-index";
import { ratedOf, RATING_TABLE } from "@/lib/model/rating";
import { routes } from "@/lib/model/routes";
import { href } from "../site/address";

/** The shape before the word is drawn by matrix.css: a thousand SVG elements would be slow to lay out and to hydrate. */
export function CellWords({ cell }: { cell: Cell }): ReactNode {
  const flags = cellFlags(cell).join(", ");
  return (
    <>
      {RATING_TABLE[ratedOf(cell.grade).rating].word}
      {flags && <small>{` ${flags}`}</small>}
      {cell.value && <small className="value">{` ${cell.value}`}</small>}
    </>
  );
}

interface Props {
  framework: Summary;
  /** A control or a dimension. */
  row: string;
  /** Undefined where the cell is only a link. */
  open?: boolean;
  /** Goes under the rating. */
  children?: ReactNode;
}

/** Without JavaScript it is a link to its place on the framework's page. */
export function RatingCell({ framework, row, open, children }: Props): ReactNode {
  const cell = cellOf(framework, row);
  return (
    <td data-grade={cell.grade}>
      <a href={href(routes.framework(framework.slug, row))} aria-expanded={open}>
        <CellWords cell={cell} />
      </a>
      {children}
    </td>
  );
}

/** Where room is short, a bare date after a version is that of its release. Any other date keeps its word. */
function Dated({ text, verbClass }: { text: string; verbClass: string }): ReactNode {
  const [, verb, date] = /^(released )?(.*)/.exec(text) ?? [];
  return (
    <>
      {verb && <span className={verbClass}>{verb}</span>}
      {date}
    </>
  );
}

export function FrameworkName({ framework, stacked = false }: { framework: Summary; stacked?: boolean }): ReactNode {
  const [version, dated = ""] = framework.edition;
  const name = (
    <a className="quiet-link font-semibold" href={href(routes.framework(framework.slug))}>
      {framework.name}
    </a>
  );
  return stacked ? (
    <div>
      {name}
      <small>{version}</small>{" "}
      <small title={dated}>
        <Dated text={dated} verbClass="sr-only" />
      </small>
    </div>
  ) : (
    <>
      {name}
      <small>
        {version} · <Dated text={dated} verbClass="max-[88rem]:sr-only" />
        {framework.language && ` · ${framework.language}`}
      </small>
    </>
  );
}
