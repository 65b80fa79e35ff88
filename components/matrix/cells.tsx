import type { ReactNode } from "react";
import { cellFlags, cellOf, type Summary } from "@/lib/analysis/rating-index";
import { ratedOf, RATING_TABLE, type Grade } from "@/lib/model/rating";
import { routes } from "@/lib/model/routes";
import { Shape } from "../rating/marks";
import { href } from "../site/address";

export function RatingWord({ grade }: { grade: Grade }): ReactNode {
  return (
    <span className="badge">
      <Shape grade={grade} />
      {RATING_TABLE[ratedOf(grade).rating].word}
    </span>
  );
}

interface Props {
  framework: Summary;
  /** A control or a dimension. */
  row: string;
  /** Undefined where the cell is only a link. */
  open?: boolean;
}

/** Without JavaScript it is a link to its place on the framework's page. */
export function RatingCell({ framework, row, open }: Props): ReactNode {
  const cell = cellOf(framework, row);
  const flags = cellFlags(cell).join(", ");
  return (
    <td data-grade={cell.grade}>
      <a href={href(routes.framework(framework.slug, row))} aria-expanded={open}>
        <RatingWord grade={cell.grade} />
        {flags && <small>{flags}</small>}
        {cell.value && <small className="text-ink!">{cell.value}</small>}
      </a>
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
  return (
    <>
      <a className="quiet-link font-semibold" href={href(routes.framework(framework.slug))}>
        {framework.name}
      </a>
      {stacked ? (
        <>
          <small>{version}</small>
          <small title={dated}>
            <Dated text={dated} verbClass="sr-only" />
          </small>
        </>
      ) : (
        <small>
          {version} · <Dated text={dated} verbClass="max-[88rem]:sr-only" />
          {framework.language && ` · ${framework.language}`}
        </small>
      )}
    </>
  );
}
