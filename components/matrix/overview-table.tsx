import { memo, type ReactNode } from "react";
import { countGrades } from "@/lib/analysis/gaps";
import { cellFlags, cellOf, type Summary } from "@/lib/analysis/rating-index";
import { gradeLabel, GRADES } from "@/lib/model/rating";
import { routes } from "@/lib/model/routes";
import type { Outline } from "@/lib/model/rubric";
import { RiskSign, Strip } from "../rating/marks";
import { href } from "../site/address";
import { FrameworkName, RatingWord } from "./cells";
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
  const flags = cellFlags(cell).join(", ");
  return (
    <td data-grade={cell.grade}>
      <a
        href={isDraft ? undefined : href(routes.framework(framework.slug, dimension.id))}
        title={framework.detailed ? `Controls: ${tally.join(", ")}` : undefined}
      >
        <span className="flex items-center justify-between gap-0.5">
          <RatingWord grade={cell.grade} />
          {cell.risk && <RiskSign severity={cell.risk} label={`${cell.risk} risky default`} />}
        </span>
        <span className="flex flex-wrap items-center justify-between gap-0.5">
          {framework.detailed && <Strip grades={grades} />}
          {flags && <small className="text-[0.625rem]! leading-none">{flags}</small>}
        </span>
      </a>
    </td>
  );
}

const Row = memo(function Row({ framework, isDraft, outline }: RowProps & { outline: Outline }): ReactNode {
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
}

export function OverviewTable({
  frameworks,
  outline,
  caption = "Frameworks by security dimension.",
  draft,
}: Props): ReactNode {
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
            <th key={id} scope="col">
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
          <Row key={framework.slug} framework={framework} outline={outline} />
        ))}
      </tbody>
    </MatrixFrame>
  );
}
