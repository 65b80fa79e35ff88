import { GRADE_SHAPES, GRADES, ratedOf, RATING_TABLE } from "@/lib/model/rating";

function colours(scheme: "light" | "dark"): string {
  const properties = Object.entries(RATING_TABLE).flatMap(([rating, style]) =>
    Object.entries(style[scheme]).map(([use, colour]) => `--${rating}-${use}:${colour}`),
  );
  return `:root{${properties.join(";")}}`;
}

/**
 * The rating table as a stylesheet: `--default-ink`, `--opt-in-bar` and so on for the page, and `--ink`, `--tint` and
 * `--shape` under a `data-grade`. No compiler sees it, so it does without `light-dark()`, which older browsers lack.
 */
export const RATING_STYLES = [
  colours("light"),
  `@media screen and (prefers-color-scheme:dark){${colours("dark")}}`,
  ...GRADES.map((grade) => {
    const { rating } = ratedOf(grade);
    const shape = `path(evenodd,"${GRADE_SHAPES[grade]}")`;
    return `[data-grade=${grade}]{--ink:var(--${rating}-ink);--tint:var(--${rating}-tint);--shape:${shape}}`;
  }),
].join("");
