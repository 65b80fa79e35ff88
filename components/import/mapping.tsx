import { useMemo, type ReactNode } from "react";
import { FIRST_FRAMEWORKS } from "@/lib/analysis/query";
import { ratingIndex, summariesOf, type RatingIndex } from "@/lib/analysis/rating-index";
import { applyCorrections, correct, placedParagraphs } from "@/lib/ingest/corrections";
import { slugFor } from "@/lib/ingest/slug";
import { isUnsettled } from "@/lib/model/assessment";
import type { Assessment, Rubric } from "@/lib/model/schema";
import { listWords } from "@/lib/model/wording";
import { OverviewTable } from "../matrix/overview-table";
import { Legend, RiskLegend } from "../rating/legend";
import { Notice } from "../ui/notices";
import { Prose } from "../ui/text";
import { HandOver, withDetails } from "./hand-over";
import { ParagraphReview } from "./paragraph-review";
import type { StoredDraft } from "./stored-draft";

/** Each paragraph brings two menus, and thousands of those would stall the page. */
const PARAGRAPHS_SHOWN = 200;

interface Props {
  read: Assessment;
  draft: StoredDraft;
  onChange: (changes: Partial<StoredDraft>) => void;
  rubric: Rubric;
  index: RatingIndex;
}

function progressOf({ dimensions }: Assessment): string {
  const open = dimensions.filter(isUnsettled).length;
  const tally = [
    [dimensions.filter(({ basis }) => basis === "stated" || basis === "findings").length, "settled"],
    [dimensions.filter(({ basis }) => basis === "suggested").length - open, "suggested"],
    [open, "for you to rate"],
    [dimensions.filter(({ basis }) => basis === "none").length, "not covered"],
  ] as const;
  return tally.flatMap(([amount, words]) => (amount ? `${amount} ${words}` : [])).join(" · ");
}

export function Mapping({ read, draft, onChange, rubric, index }: Props): ReactNode {
  const { corrections, details, file } = draft;
  const paragraphs = useMemo(() => placedParagraphs(read, corrections), [read, corrections]);
  const corrected = useMemo(() => applyCorrections(read, paragraphs), [read, paragraphs]);
  const named = withDetails(corrected, details);
  const assessment = { ...named, slug: slugFor(file, named.name) };
  const catalogue = useMemo(() => summariesOf(index).slice(0, FIRST_FRAMEWORKS), [index]);
  const [own] = summariesOf(ratingIndex([assessment], rubric));
  const missing = rubric.dimensions.filter((_, place) => assessment.dimensions[place]?.basis === "none");
  // The reader keeps what follows a line that it could not read as notes, which have no row to be rated in.
  const withheld = rubric.dimensions.filter(({ id }) =>
    assessment.dimensions.some((own) => own.id === id && isUnsettled(own) && !own.text),
  );

  return (
    <>
      <section className="ruled mt-8">
        <div className="flex flex-wrap items-baseline justify-between gap-x-8">
          <h2>Check the mapping</h2>
          <p role="status" className="text-sm font-medium">
            {progressOf(assessment)}
          </p>
        </div>
        <p className="text-muted mb-4">
          A rating is suggested from the marked sentence, and stays a suggestion until you confirm or change it.
        </p>
        {missing.length > 0 && (
          <Notice>No paragraph on {listWords(missing.map(({ short }) => short))}: not assessed.</Notice>
        )}
        {withheld.length > 0 && (
          <Notice>
            To rate {listWords(withheld.map(({ short }) => short))}, mend the text above. The download keeps its words.
          </Notice>
        )}
        {read.summary && (
          <div className="mb-4 max-w-3xl">
            <h3 className="label">Summary</h3>
            <Prose text={read.summary} />
          </div>
        )}
        <ol aria-label="Paragraphs">
          {paragraphs.slice(0, PARAGRAPHS_SHOWN).map((paragraph, place) => {
            const { dimension } = paragraph;
            const rated = paragraphs.find((other) => other.dimension === dimension && other.correction?.grade);
            return (
              <ParagraphReview
                key={place}
                number={place + 1}
                paragraph={paragraph}
                assessed={assessment.dimensions.find(({ id }) => id === dimension)}
                dimensions={rubric.dimensions}
                corrected={Boolean(rated)}
                onMove={(to) =>
                  onChange({ corrections: correct(corrections, paragraphs, paragraph, { dimension: to }) })
                }
                onRate={(grade) =>
                  onChange({
                    corrections: correct(corrections, paragraphs, grade ? paragraph : (rated ?? paragraph), {
                      dimension,
                      grade,
                    }),
                  })
                }
              />
            );
          })}
        </ol>
        {paragraphs.length > PARAGRAPHS_SHOWN && (
          <Notice>
            The first {PARAGRAPHS_SHOWN} of {paragraphs.length} paragraphs are shown. The download has them all.
          </Notice>
        )}
      </section>
      <HandOver
        assessment={assessment}
        typed={details}
        onType={(typed) => onChange({ details: typed })}
        rubric={rubric}
      />
      <section className="ruled mt-8">
        <h2 className="mb-2">Beside the catalogue</h2>
        <Legend>
          <RiskLegend highOnly />
        </Legend>
        <OverviewTable frameworks={catalogue} outline={index.outline} draft={own} />
        {catalogue.length < index.frameworks.length && (
          <p className="text-muted mt-2 text-xs">
            The first {catalogue.length} of {index.frameworks.length} frameworks.
          </p>
        )}
      </section>
    </>
  );
}
