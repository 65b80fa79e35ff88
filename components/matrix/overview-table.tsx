import { memo, useEffect, useRef, type ReactNode } from "react";
import { countGrades } from "@/lib/analysis/gaps";
import { cellOf, type Summary } from "@/lib/analysis/rating-index";
import { gradeLabel, GRADES } from "@/lib/model/rating";
import { routes } from "@/lib/model/routes";
import type { Outline } from "@/lib/model/rubric";
import { count } from "@/lib/model/wording";
import { RiskSign } from "../rating/marks";
import { href } from "../site/address";
import { CellWords, FrameworkName } from "./cells";
import { MatrixFrame } from "./frame";

interface RowProps {
  framework: Summary;
  /** An assessment that has no page to link to. */
  isDraft?: boolean;
}

function OverviewCell({ framework, isDraft, dimension }: RowProps & { dimension: Outline[number] }): ReactNode {
  const cell = cellOf(framework, dimension.id);
  const grades = dimension.controls.map(({ id }) => cellOf(framework, id).grade);
  const counts = countGrades(grades);
  const tally = GRADES.flatMap((grade) => (counts[grade] ? `${counts[grade]} ${gradeLabel(grade).toLowerCase()}` : []));
  const summary = [
    framework.detailed && `Controls: ${tally.join(", ")}.`,
    cell.risk && `Worst risky default: ${cell.risk}.`,
  ];
  return (
    <td data-grade={cell.grade}>
      <a
        href={isDraft ? undefined : href(routes.framework(framework.slug, dimension.id))}
        title={summary.filter(Boolean).join(" ") || undefined}
      >
        <CellWords cell={cell} />
        {cell.risk === "high" && <RiskSign severity="high" label="high risky default" />}
      </a>
    </td>
  );
}

const Row = memo(function Row({
  framework,
  isDraft,
  outline,
  byRisks,
}: RowProps & { outline: Outline; byRisks?: boolean }): ReactNode {
  return (
    <tr>
      <th scope="row">
        {isDraft ? (
          <>
            <strong>{framework.name}</strong>
            <small>Your draft</small>
          </>
        ) : (
          <FrameworkName framework={framework} />
        )}
        {byRisks && <small className="text-ink!">{count(framework.risks, "risky default")} recorded</small>}
      </th>
      {outline.map((dimension) => (
        <OverviewCell key={dimension.id} framework={framework} isDraft={isDraft} dimension={dimension} />
      ))}
    </tr>
  );
});

interface Props {
  frameworks: readonly Summary[];
  outline: Outline;
  caption?: string;
  /** Goes above the frameworks. */
  draft?: Summary;
  /** What orders the rows: "name", "risks" or a dimension. */
  sort?: string;
}

export function OverviewTable({
  frameworks,
  outline,
  caption = "Frameworks by security dimension.",
  draft,
  sort,
}: Props): ReactNode {
  const sorted = useRef<HTMLTableCellElement>(null);
  useEffect(() => {
    const heading = sorted.current;
    const names = heading?.parentElement?.firstElementChild;
    // Not `scrollIntoView`, which would also move the page.
    if (heading && names)
      heading
        .closest(".matrix-frame")
        ?.scrollBy(heading.getBoundingClientRect().left - names.getBoundingClientRect().right, 0);
  }, [sort]);
  return (
    <MatrixFrame caption={caption} columns={outline.length} className="overview">
      <thead>
        <tr>
          <th scope="col" className="label">
            Framework
            <span className="block lg:hidden print:hidden" aria-hidden>
              Scroll for more →
            </span>
          </th>
          {outline.map(({ id, short, question }) => (
            <th
              key={id}
              scope="col"
              ref={id === sort ? sorted : undefined}
              aria-sort={id === sort ? "descending" : undefined}
            >
              <a className="quiet-link font-semibold" href={href(routes.dimension(id))} title={question}>
                {short}
              </a>
            </th>
          ))}
        </tr>
      </thead>
      <tbody>
        {draft && <Row framework={draft} outline={outline} isDraft />}
        {frameworks.map((framework) => (
          <Row key={framework.slug} framework={framework} outline={outline} byRisks={sort === "risks"} />
        ))}
      </tbody>
    </MatrixFrame>
  );
}
