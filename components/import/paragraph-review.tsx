import type { ReactNode } from "react";
import type { PlacedParagraph } from "@/lib/ingest/corrections";
import { BASIS_WORDS, isUnsettled } from "@/lib/model/assessment";
import { splitPrefix } from "@/lib/model/blocks";
import { gradeLabel, gradeOf, GRADES, type Grade } from "@/lib/model/rating";
import type { AssessedDimension, Dimension } from "@/lib/model/schema";
import { listWords } from "@/lib/model/wording";
import { Badge } from "../rating/marks";
import { Inline, Prose } from "../ui/text";

function Marked({ paragraph, reason = "" }: { paragraph: string; reason: string | undefined }): ReactNode {
  const { text } = splitPrefix(paragraph);
  const at = reason ? text.indexOf(reason) : -1;
  if (at < 0) return <Prose text={paragraph} />;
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
  onRate: (grade: Grade | undefined) => void;
  corrected: boolean;
}

/** How the rating is known. What still needs a person stands out. */
function Standing({ assessed, paragraph }: { assessed: AssessedDimension; paragraph: PlacedParagraph }): ReactNode {
  const ask = (words: string): ReactNode => <strong className="text-ink">{words}</strong>;
  const { grade, paragraph: then } = paragraph.correction ?? {};
  if (isUnsettled(assessed)) return ask("No plain statement found: choose a rating");
  if (assessed.basis === "suggested") return assessed.confident ? "Confident" : ask("Not confident: review this");
  const edited = assessed.basis === "stated" && grade && then && then.text !== paragraph.text;
  return BASIS_WORDS[assessed.basis] + (edited ? ", before this paragraph was edited" : "");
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
              value={gradeOf(assessed)}
              onChange={({ target }) => onRate(target.value as Grade)}
            >
              {GRADES.map((grade) => (
                <option key={grade} value={grade}>
                  {gradeLabel(grade)}
                </option>
              ))}
            </select>
            {(suggested || corrected) && (
              <button
                type="button"
                className="button w-24"
                aria-label={`${corrected ? "Undo" : "Confirm"} the rating of paragraph ${number}`}
                onClick={() => onRate(corrected ? undefined : gradeOf(assessed))}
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
            <Badge grade={gradeOf(assessed)} suggested={suggested && !isUnsettled(assessed)} /> ·{" "}
            <Standing assessed={assessed} paragraph={paragraph} /> · Key control{keys.length > 1 && "s"}:{" "}
            {listWords(keys.map(({ name }) => name.toLowerCase()))}
          </p>
        )}
        <Marked paragraph={paragraph.text} reason={assessed?.reason} />
        {assessed && isUnsettled(assessed) && (
          <p className="text-muted mt-2 text-sm">
            {assessed.reason && paragraph.text.includes(assessed.reason) && "The nearest sentence is marked. "}
            Does this hold as shipped, once switched on, or not at all?{" "}
            <span className="text-ink running">
              <Inline text={keys.map(({ holds }) => holds).join(" ")} />
            </span>
          </p>
        )}
      </div>
    </li>
  );
}
