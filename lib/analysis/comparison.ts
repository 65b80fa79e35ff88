import { ratedOf, RATING_TABLE, RATINGS, type Grade, type Rating } from "../model/rating";
import { controlsOf, idsOf, type Outline, type OutlineControl } from "../model/rubric";
import type { Assessment } from "../model/schema";
import { count, listWords } from "../model/wording";
import { LEVELS, type Level } from "./gaps";
import { mentions, Query } from "./query";
import { cellOf, type Summary } from "./rating-index";
import { requirementsNamed, wordsOnControl, wordsOnDimension } from "./searchable";

export interface ComparisonView {
  frameworks: Summary[];
  dimensions: string[];
  ratings: Rating[];
  /** Narrows `ratings` to the partial ones, or to the full ones. */
  partial: boolean | null;
  /** The one kind of row that the filters look at. Null is controls, and dimensions where an assessment has no more. */
  level: Level | null;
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
  const partial = query.one("partial", ["0", "1"], "value for partial");
  return {
    frameworks,
    dimensions: query.list("dim", idsOf(outline), "dimension") ?? [],
    ratings: query.list("rating", RATINGS, "rating") ?? [],
    partial: partial ? partial === "1" : null,
    level: query.one("by", LEVELS, "thing to count"),
    text: query.text("q"),
    differences: query.one("diff", ["0", "1"], "value for diff") === "1",
    cell: known ? { slug, row } : null,
    notices: query.notices,
  };
}

/**
 * Whether a row's ratings differ, or its values do. What is not assessed, or has no value, is never a difference.
 * Inlined as source in the comparison page, so it must refer to nothing outside itself.
 */
export function differs(grades: readonly Grade[], values: readonly (string | null | undefined)[] = []): boolean {
  const figures = values.flatMap((value) =>
    value
      ? value
          .toLowerCase()
          .replace(/\s|,(?=\d{3})|\.$/g, "")
          .replace(/^(nolimit|unlimited)$/, "none")
      : [],
  );
  return new Set(grades.filter((grade) => grade !== "not-assessed")).size > 1 || new Set(figures).size > 1;
}

/** Whether a cell is one that the view's rating filter asks for. */
function isAskedFor({ ratings, partial }: ComparisonView, grade: Grade): boolean {
  const rated = ratedOf(grade);
  return (!ratings.length || ratings.includes(rated.rating)) && (partial ?? rated.partial) === rated.partial;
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
  const { frameworks, level, text, cell } = view;
  const passes = (id: string, words: () => (string | null | undefined)[]): boolean => {
    const grades = frameworks.map((framework) => cellOf(framework, id).grade);
    if (!grades.some((grade) => isAskedFor(view, grade))) return false;
    const values = frameworks.map((framework) => cellOf(framework, id).value);
    return (!view.differences || differs(grades, values)) && (!text.trim() || mentions(words(), text));
  };
  const byControl = level ? level === "controls" : frameworks.some(({ detailed }) => detailed);
  const byDimension = level ? level === "dimensions" : frameworks.some(({ detailed }) => !detailed);

  return outline.flatMap((dimension) => {
    const wanted = !view.dimensions.length || view.dimensions.includes(dimension.id);
    const controls = dimension.controls.filter(({ id, name, holds, requirements }) => {
      const words = (): string[] => [
        ...requirementsNamed(requirements, text),
        ...details.flatMap((assessment) => wordsOnControl(assessment, id)),
      ];
      return (
        id === cell?.row || (wanted && byControl && passes(id, () => [id, name, holds, dimension.name, ...words()]))
      );
    });
    // For an assessment without findings, the dimension's own row is all there is to match.
    const paragraphs = (): string[] => [
      dimension.name,
      ...details.flatMap((assessment) => wordsOnDimension(assessment, dimension.id)),
    ];
    const byItself = dimension.id === cell?.row || (wanted && byDimension && passes(dimension.id, paragraphs));
    return controls.length || byItself ? [{ dimension, controls }] : [];
  });
}

/** For a link from a count, whose keys no control on the page shows: what it asks for, and how many cells that is. */
export function describeCounted(view: ComparisonView, outline: Outline, groups: readonly ComparisonGroup[]): string[] {
  if (!view.level && view.partial === null) return [];
  const rows = view.level === "dimensions" ? groups.map(({ dimension }) => dimension) : controlsOf(groups);
  const cells = view.frameworks.flatMap((framework) =>
    rows.filter(({ id }) => isAskedFor(view, cellOf(framework, id).grade)),
  );
  const filters = describeFilters(view, outline);
  return filters.length ? [`${count(cells.length, "matching cell")}: ${filters.join("; ")}.`] : [];
}

/** The filters in words, for a printed page or an export. */
export function describeFilters(view: ComparisonView, outline: Outline): string[] {
  const dimensions = outline.filter(({ id }) => view.dimensions.includes(id)).map(({ short }) => short);
  return [
    view.level === "dimensions" && "dimension ratings only",
    view.differences && "differences only",
    dimensions.length > 0 && `in ${listWords(dimensions, "or")}`,
    view.ratings.length > 0 &&
      `rated ${listWords(
        view.ratings.map((rating) => RATING_TABLE[rating].word.toLowerCase()),
        "or",
      )}`,
    view.partial !== null && (view.partial ? "partial ratings only" : "full ratings only"),
    view.text.trim() !== "" && `mentioning “${view.text.trim()}”`,
  ].filter((filter) => filter !== false);
}
