/** A reader's corrections to a mapped assessment. */
import { paragraphsOf } from "../model/assessment";
import type { Rating } from "../model/rating";
import type { AssessedDimension, Assessment } from "../model/schema";
import { suggestionFor } from "./resolve";

export interface Corrections {
  /** Keyed by the paragraph's text, so that editing one paragraph keeps the corrections to the others. */
  moves: { text: string; to: string | null }[];
  ratings: Partial<Record<string, Rating>>;
}

export interface PlacedParagraph {
  text: string;
  dimension: string | null;
}

export function placedParagraphs(
  { dimensions, unmapped }: Assessment,
  { moves }: Pick<Corrections, "moves">,
): PlacedParagraph[] {
  const moved = new Map(moves.map(({ text, to }) => [text, to]));
  return [
    ...dimensions.flatMap(({ id, text }) =>
      paragraphsOf(text).map((paragraph) => ({ text: paragraph, dimension: id })),
    ),
    ...unmapped.map((text) => ({ text, dimension: null })),
  ].map(({ text, dimension }) => ({ text, dimension: moved.has(text) ? (moved.get(text) ?? null) : dimension }));
}

export function applyCorrections(assessment: Assessment, corrections: Corrections): Assessment {
  const placed = placedParagraphs(assessment, corrections);
  const within = (id: string | null): string[] =>
    placed.filter(({ dimension }) => dimension === id).map(({ text }) => text);
  const correct = (dimension: AssessedDimension): AssessedDimension => {
    const { confident: _confident, reason: _reason, ...rest } = dimension;
    const text = within(dimension.id).join("\n\n");
    const rating = corrections.ratings[dimension.id];
    if (rating && text && dimension.basis !== "findings")
      return { ...rest, text, rating, partial: false, basis: "stated" };
    if (text === dimension.text || dimension.basis === "findings" || dimension.basis === "stated")
      return { ...dimension, text };
    return {
      ...rest,
      text,
      ...(suggestionFor(dimension.id, within(dimension.id)) ?? {
        rating: "not-assessed",
        partial: false,
        basis: "none",
      }),
    };
  };
  return { ...assessment, dimensions: assessment.dimensions.map(correct), unmapped: within(null) };
}
