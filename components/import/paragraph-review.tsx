import type { ReactNode } from "react";
import type { PlacedParagraph } from "@/lib/ingest/corrections";
import { BASIS_WORDS, isUnsettled, UNSETTLED_WORDS } from "@/lib/model/assessment";
import { gradeOf, RATING_TABLE, RATINGS, type Rating } from "@/lib/model/rating";
import type { AssessedDimension, Dimension } from "@/lib/model/schema";
import { listWords } from "@/lib/model/wording";
import { Badge } from "../rating/marks";
import { Inline, Prose } from "../ui/text";

function Marked({ text, reason = "" }: { text: string; reason: string | undefined }): ReactNode {
  const at = reason ? text.indexOf(reason) : -1;
  if (at < 0) return <Prose text={text} />;
  return (
    <p className="running">
      <Inline text={text.slice(0, at)} />
      <mark className="text-ink bg-(--tint) underline decoration-(--ink) decoration-2 underline-offset-4">
        <Inline text={reason} />
      </mark>
      <Inline text={text.slice(at + reason.length)} />
    </p>
  );
}

interface Props {
  number: number;
  paragraph: PlacedParagraph;
  assessed: AssessedDimension | undefined;
  dimensions: readonly Dimension[];
  onMove: (to: string | null) => void;
  /** Undefined takes a correction back. */
  onRate: (rating: Rating | undefined) => void;
  corrected: boolean;
}

export function ParagraphReview({
  number,
  paragraph,
  assessed,
  dimensions,
  onMove,
  onRate,
  corrected,
}: Props): ReactNode {
  const suggested = assessed?.basis === "suggested";
  const keys = dimensions.find(({ id }) => id === assessed?.id)?.controls.filter(({ key }) => key) ?? [];
  return (
    <li className="grid grid-cols-[minmax(0,1fr)] gap-x-8 gap-y-3 border-t py-4 md:grid-cols-[18rem_minmax(0,52rem)]">
      <div className="flex flex-col gap-2 text-sm">
        <select
          className="field font-semibold"
          aria-label={`Dimension of paragraph ${number}`}
          value={paragraph.dimension ?? ""}
          onChange={({ target }) => onMove(target.value || null)}
        >
          {dimensions.map(({ id, name }) => (
            <option key={id} value={id}>
              {name}
            </option>
          ))}
          <option value="">No dimension</option>
        </select>
        {assessed ? (
          <div className="flex gap-2">
            <select
              className="field grow"
              aria-label={`Rating of paragraph ${number}`}
              disabled={assessed.basis === "findings"}
              value={assessed.rating}
              onChange={({ target }) => onRate(target.value as Rating)}
            >
              {RATINGS.map((rating) => (
                <option key={rating} value={rating}>
                  {RATING_TABLE[rating].word}
                </option>
              ))}
            </select>
            {(suggested || corrected) && (
              <button
                type="button"
                className="button w-24"
                aria-label={`${corrected ? "Undo" : "Confirm"} the rating of paragraph ${number}`}
                onClick={() => onRate(corrected ? undefined : assessed.rating)}
              >
                {corrected ? "Undo" : "Confirm"}
              </button>
            )}
          </div>
        ) : (
          <p className="text-muted">Kept under “Other notes”.</p>
        )}
      </div>
      <div data-grade={assessed && gradeOf(assessed)}>
        {assessed && (
          <p className="text-muted mb-1 text-sm">
            <Badge grade={gradeOf(assessed)} suggested={suggested} /> ·{" "}
            {isUnsettled(assessed) ? (
              <strong className="text-ink">{UNSETTLED_WORDS}</strong>
            ) : suggested ? (
              assessed.confident ? (
                "Confident"
              ) : (
                <strong className="text-ink">Not confident: review this</strong>
              )
            ) : (
              BASIS_WORDS[assessed.basis]
            )}{" "}
            · Rates {listWords(keys.map(({ name }) => name.toLowerCase()))}
          </p>
        )}
        <Marked text={paragraph.text} reason={assessed?.reason} />
      </div>
    </li>
  );
}
