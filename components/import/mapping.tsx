import { useMemo, type ReactNode } from "react";
import { FIRST_FRAMEWORKS } from "@/lib/analysis/query";
import { ratingIndex, summariesOf, type RatingIndex } from "@/lib/analysis/rating-index";
import { applyCorrections, placedParagraphs } from "@/lib/ingest/corrections";
import { slugFor } from "@/lib/ingest/slug";
import { writeAssessment } from "@/lib/ingest/write";
import type { Assessment, Rubric } from "@/lib/model/schema";
import { listWords } from "@/lib/model/wording";
import { OverviewTable } from "../matrix/overview-table";
import { Legend, RiskLegend } from "../rating/legend";
import { download } from "../ui/download";
import { Notice } from "../ui/notices";
import { Prose } from "../ui/text";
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

export function Mapping({ read, draft, onChange, rubric, index }: Props): ReactNode {
  const { moves, ratings } = draft;
  const name = draft.name.replace(/\s+/g, " ").trim() || read.name;
  const assessment = useMemo(
    () => ({ ...applyCorrections(read, { moves, ratings }), name, slug: slugFor(draft.file, name) }),
    [read, moves, ratings, name, draft.file],
  );
  const catalogue = useMemo(() => summariesOf(index).slice(0, FIRST_FRAMEWORKS), [index]);
  const [own] = summariesOf(ratingIndex([assessment], rubric));
  const paragraphs = placedParagraphs(read, draft);
  const missing = rubric.dimensions.filter((_, place) => assessment.dimensions[place]?.basis === "none");

  return (
    <>
      <section className="ruled mt-8">
        <h2>Check the mapping</h2>
        <p className="text-muted">
          The marked sentence decided the rating. A rating stays a suggestion until you confirm or change it.
        </p>
        <div className="my-4 flex flex-wrap items-center gap-2">
          <label className="flex min-w-0 items-center gap-2 text-sm font-semibold">
            Name
            <input
              className="field w-60 font-normal"
              placeholder={read.name}
              value={draft.name}
              onChange={({ target }) => onChange({ name: target.value })}
            />
          </label>
          <button
            type="button"
            className="button button-solid"
            onClick={() => download(`${assessment.slug}.md`, "text/markdown", writeAssessment(assessment, rubric))}
          >
            Download markdown
          </button>
        </div>
        {missing.length > 0 && (
          <Notice>No paragraph on {listWords(missing.map(({ short }) => short))}: not assessed.</Notice>
        )}
        {read.summary && (
          <div className="mb-4 max-w-3xl">
            <h3 className="label">Summary</h3>
            <Prose text={read.summary} />
          </div>
        )}
        <ol aria-label="Paragraphs">
          {paragraphs.slice(0, PARAGRAPHS_SHOWN).map((paragraph, place) => (
            <ParagraphReview
              key={place}
              number={place + 1}
              paragraph={paragraph}
              assessed={assessment.dimensions.find(({ id }) => id === paragraph.dimension)}
              dimensions={rubric.dimensions}
              corrected={ratings[paragraph.dimension ?? ""] !== undefined}
              onMove={(to) =>
                onChange({
                  moves: [...moves.filter(({ text }) => text !== paragraph.text), { text: paragraph.text, to }],
                })
              }
              onRate={(rating) => onChange({ ratings: { ...ratings, [paragraph.dimension ?? ""]: rating } })}
            />
          ))}
        </ol>
        {paragraphs.length > PARAGRAPHS_SHOWN && (
          <Notice>
            The first {PARAGRAPHS_SHOWN} of {paragraphs.length} paragraphs are shown. The download has them all.
          </Notice>
        )}
      </section>
      <section className="ruled mt-8">
        <h2 className="mb-2">Beside the catalogue</h2>
        <Legend>
          <RiskLegend />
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
