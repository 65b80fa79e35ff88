/** A reader's corrections to a mapped assessment. Each belongs to one paragraph, and follows it through small edits. */
import { paragraphsOf } from "../model/assessment";
import { ratedOf, type Grade } from "../model/rating";
import type { AssessedDimension, Assessment } from "../model/schema";
import { likenessMeter, SAME_PARAGRAPH, type Likeness } from "./likeness";
import { suggestionFor } from "./resolve";

interface Paragraph {
  text: string;
  /** The dimension that it was read into. */
  from: string | null;
}

/** A paragraph as it stood when it was corrected, with those that resembled it, so that none can take its place. */
interface Anchor extends Paragraph {
  lookalikes: Paragraph[];
}

export interface Correction {
  /** Null for a rating from a draft in format 1 that has yet to meet a paragraph of its dimension. */
  paragraph: Anchor | null;
  dimension: string | null;
  grade?: Grade;
}

export interface PlacedParagraph extends Paragraph {
  dimension: string | null;
  correction?: Correction;
}

const LOOKALIKE = SAME_PARAGRAPH / 2;
const LOOKALIKES_KEPT = 12;

/** The dimension only tells apart paragraphs that have the same words. */
function closeness(a: Paragraph, b: Paragraph, likeness: Likeness): number {
  return likeness(a.text, b.text) + (a.from === b.from ? 1e-6 : 0);
}

function anchorOf({ text, from }: Paragraph, all: readonly Paragraph[]): Anchor {
  const likeness = likenessMeter();
  const lookalikes = all
    .filter((other) => (other.text !== text || other.from !== from) && likeness(text, other.text) > LOOKALIKE)
    .sort((a, b) => likeness(text, b.text) - likeness(text, a.text))
    .slice(0, LOOKALIKES_KEPT)
    .map((other) => ({ text: other.text, from: other.from }));
  return { text, from, lookalikes };
}

/** Every paragraph, where it now belongs. A correction whose paragraph is gone does nothing until that comes back. */
export function placedParagraphs(
  { dimensions, unmapped }: Assessment,
  corrections: readonly Correction[],
): PlacedParagraph[] {
  const placed: PlacedParagraph[] = [
    ...dimensions.flatMap(({ id, text }) => paragraphsOf(text).map((own) => ({ text: own, from: id, dimension: id }))),
    ...unmapped.map((text) => ({ text, from: null, dimension: null })),
  ];
  const likeness = likenessMeter();
  // Of two equal claims, the later correction wins.
  const claims = corrections.toReversed().flatMap((correction) => {
    const anchor = correction.paragraph;
    if (!anchor) return [];
    return placed.flatMap((paragraph) => {
      const score = closeness(anchor, paragraph, likeness);
      const isOwn =
        score > SAME_PARAGRAPH && anchor.lookalikes.every((other) => closeness(other, paragraph, likeness) <= score);
      return isOwn ? [{ correction, paragraph, score }] : [];
    });
  });
  const settled = new Set<Correction>();
  for (const { correction, paragraph } of claims.sort((a, b) => b.score - a.score)) {
    if (paragraph.correction || settled.has(correction)) continue;
    settled.add(correction);
    Object.assign(paragraph, { correction, dimension: correction.dimension });
  }
  for (const correction of corrections.filter(({ paragraph }) => !paragraph)) {
    const first = placed.find(({ dimension }) => dimension === correction.dimension);
    if (first) first.correction = correction;
  }
  return placed;
}

/**
 * The corrections once `paragraph` is in `dimension` with `grade`. A dimension has one rating, so its other paragraphs
 * give theirs up. Without a grade, one that the paragraph had is taken back.
 */
export function correct(
  corrections: readonly Correction[],
  placed: readonly PlacedParagraph[],
  paragraph: PlacedParagraph,
  { dimension, grade }: Omit<Correction, "paragraph">,
): Correction[] {
  const others = corrections
    .filter((other) => other !== paragraph.correction)
    .map((other) => (grade && other.dimension === dimension ? { paragraph: other.paragraph, dimension } : other))
    .filter((other) => other.grade || (other.paragraph && other.paragraph.from !== other.dimension));
  if (!grade && dimension === paragraph.from) return others;
  return [...others, { paragraph: anchorOf(paragraph, placed), dimension, grade }];
}

export function applyCorrections(assessment: Assessment, placed: readonly PlacedParagraph[]): Assessment {
  const within = (id: string | null): PlacedParagraph[] => placed.filter(({ dimension }) => dimension === id);
  const corrected = (dimension: AssessedDimension): AssessedDimension => {
    const { confident: _confident, reason: _reason, ...rest } = dimension;
    const own = within(dimension.id);
    const paragraphs = own.map(({ text }) => text);
    const text = paragraphs.join("\n\n");
    const grade = own.find(({ correction }) => correction?.grade)?.correction?.grade;
    if (grade && dimension.basis !== "findings") return { ...rest, text, ...ratedOf(grade), basis: "stated" };
    if (text === dimension.text || dimension.basis === "findings" || dimension.basis === "stated")
      return { ...dimension, text };
    const suggestion = suggestionFor(dimension.id, paragraphs);
    return { ...rest, text, ...(suggestion ?? { rating: "not-assessed", partial: false, basis: "none" }) };
  };
  return {
    ...assessment,
    dimensions: assessment.dimensions.map(corrected),
    unmapped: within(null).map(({ text }) => text),
  };
}
