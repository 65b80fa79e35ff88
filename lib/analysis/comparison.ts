import { dimensionOf, findFinding } from "../model/assessment";
import { ratedOf, RATING_TABLE, RATINGS, type Grade, type Rating } from "../model/rating";
import { controlsOf, idsOf, type Outline, type OutlineControl } from "../model/rubric";
import type { Assessment } from "../model/schema";
import { listWords } from "../model/wording";
import { mentions, Query } from "./query";
import { cellOf, type Summary } from "./rating-index";

export interface ComparisonView {
  frameworks: Summary[];
  dimensions: string[];
  ratings: Rating[];
  text: string;
  differences: boolean;
  /** `row` is a control or a dimension. */
  cell: { slug: string; row: string } | null;
  notices: string[];
}

export function comparisonView(search: string, all: readonly Summary[], outline: Outline): ComparisonView {
  const query = new Query(search);
  const frameworks = query.frameworks(all);
  const [slug = "", row = "", ...rest] = query.text("cell").split(".");
  const known =
    !rest.length &&
    frameworks.some((shown) => shown.slug === slug) &&
    idsOf([...outline, ...controlsOf(outline)]).includes(row);
  if (query.text("cell") && !known) query.unknown("cell", [query.text("cell")]);
  return {
    frameworks,
    dimensions: query.list("dim", idsOf(outline), "dimension") ?? [],
    ratings: query.list("rating", RATINGS, "rating") ?? [],
    text: query.text("q"),
    differences: query.one("diff", ["0", "1"], "value for diff") === "1",
    cell: known ? { slug, row } : null,
    notices: query.notices,
  };
}

/** What is not assessed is never a difference. Inlined as source, like `mentions`. */
export function differs(grades: readonly Grade[]): boolean {
  return new Set(grades.filter((grade) => grade !== "not-assessed")).size > 1;
}

export interface ComparisonGroup {
  dimension: Outline[number];
  controls: OutlineControl[];
}

/** The rows that pass the view's filters. `details` holds the notes that the text filter also looks in. */
export function comparisonRows(
  view: ComparisonView,
  outline: Outline,
  details: readonly Assessment[],
): ComparisonGroup[] {
  const { frameworks, ratings, text, cell } = view;
  const passes = (id: string, words: () => (string | null | undefined)[]): boolean => {
    const grades = frameworks.map((framework) => cellOf(framework, id).grade);
    if (ratings.length && !grades.some((grade) => ratings.includes(ratedOf(grade).rating))) return false;
    return (!view.differences || differs(grades)) && (!text.trim() || mentions(words(), text));
  };
  const anyDetailed = frameworks.some(({ detailed }) => detailed);
  const allDetailed = frameworks.every(({ detailed }) => detailed);

  return outline.flatMap((dimension) => {
    const wanted = !view.dimensions.length || view.dimensions.includes(dimension.id);
    const controls = dimension.controls.filter(({ id, name, holds }) => {
      const words = (): (string | null | undefined)[] =>
        details
          .map((assessment) => findFinding(assessment, id))
          .flatMap((finding) => [finding?.note, finding?.value, finding?.enable]);
      return (
        id === cell?.row || (wanted && anyDetailed && passes(id, () => [id, name, holds, dimension.name, ...words()]))
      );
    });
    // For an assessment without findings, the dimension's own row is all there is to match.
    const paragraphs = (): string[] => [
      dimension.name,
      ...details.map((assessment) => dimensionOf(assessment, dimension.id).text),
    ];
    const byItself = dimension.id === cell?.row || (wanted && !allDetailed && passes(dimension.id, paragraphs));
    return controls.length || byItself ? [{ dimension, controls }] : [];
  });
}

/** The filters in words, for a printed page or an export. */
export function describeFilters(view: ComparisonView, outline: Outline): string[] {
  const dimensions = outline.filter(({ id }) => view.dimensions.includes(id)).map(({ short }) => short);
  return [
    view.differences && "differences only",
    dimensions.length > 0 && `in ${listWords(dimensions, "or")}`,
    view.ratings.length > 0 &&
      `rated ${listWords(
        view.ratings.map((rating) => RATING_TABLE[rating].word.toLowerCase()),
        "or",
      )}`,
    view.text.trim() !== "" && `mentioning “${view.text.trim()}”`,
  ].filter((filter) => filter !== false);
}
