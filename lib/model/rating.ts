export const RATINGS = ["default", "opt-in", "absent", "not-applicable", "not-assessed"] as const;
export type Rating = (typeof RATINGS)[number];

/** A rating together with its partial flag. The first five run from strongest to weakest. */
export const GRADES = [
  "default",
  "default-partial",
  "opt-in",
  "opt-in-partial",
  "absent",
  "not-applicable",
  "not-assessed",
] as const;
export type Grade = (typeof GRADES)[number];

/** The order of a stacked bar. What is unknown stays beside the gap that it may belong to. */
export const BAR_ORDER: readonly Grade[] = [...GRADES.filter((grade) => grade !== "not-applicable"), "not-applicable"];

export interface Rated {
  rating: Rating;
  partial: boolean;
}

interface Colours {
  /** For shapes and words. */
  ink: string;
  /** For the ground of a cell. */
  tint: string;
  /** For bars, which differ in lightness so that they survive greyscale. */
  bar: string;
  onBar: string;
}

interface RatingStyle {
  word: string;
  meaning: string;
  light: Colours;
  dark: Colours;
}

export const RATING_TABLE: Record<Rating, RatingStyle> = {
  default: {
    word: "Default",
    meaning: "Holds as shipped",
    light: { ink: "#09695b", tint: "#e2f2ee", bar: "#09695b", onBar: "#ffffff" },
    dark: { ink: "#5cd3bc", tint: "#12302b", bar: "#14705f", onBar: "#ffffff" },
  },
  "opt-in": {
    word: "Opt-in",
    meaning: "Holds once you switch it on",
    light: { ink: "#8f5600", tint: "#fcf1d8", bar: "#f3bd55", onBar: "#1b1c1e" },
    dark: { ink: "#f0bb58", tint: "#332912", bar: "#f0bb58", onBar: "#1b1c1e" },
  },
  absent: {
    word: "Absent",
    meaning: "You would have to build it",
    light: { ink: "#b02437", tint: "#fcebec", bar: "#e8747f", onBar: "#1b1c1e" },
    dark: { ink: "#ff939d", tint: "#361c20", bar: "#e06c78", onBar: "#1b1c1e" },
  },
  "not-applicable": {
    word: "Not applicable",
    meaning: "The framework has no such surface",
    light: { ink: "#62666d", tint: "#ffffff", bar: "#e9eaec", onBar: "#1b1c1e" },
    dark: { ink: "#a0a5ad", tint: "#141517", bar: "#2a2c30", onBar: "#ececee" },
  },
  "not-assessed": {
    word: "Not assessed",
    meaning: "Nobody has established it",
    light: { ink: "#555a62", tint: "#f1f2f4", bar: "#b4b8bf", onBar: "#1b1c1e" },
    dark: { ink: "#b4b9c1", tint: "#212327", bar: "#575c64", onBar: "#ffffff" },
  },
};

// Even-odd paths in a 12 × 12 box. Every command is relative, so a shape can be placed by prefixing one move.
const DISC = "m1 6a5 5 0 1 0 10 0a5 5 0 1 0-10 0z";
const DIAMOND = "m6 0l6 6-6 6-6-6z";

export const GRADE_SHAPES: Record<Grade, string> = {
  default: DISC,
  "default-partial": `${DISC}m5-3.7a3.7 3.7 0 0 1 0 7.4z`,
  "opt-in": DIAMOND,
  "opt-in-partial": `${DIAMOND}m0 1.8l4.2 4.2-4.2 4.2z`,
  absent: "m2.8 1.3l3.2 3.2 3.2-3.2 1.5 1.5-3.2 3.2 3.2 3.2-1.5 1.5-3.2-3.2-3.2 3.2-1.5-1.5 3.2-3.2-3.2-3.2z",
  "not-applicable": "m2 5.2h8v1.6h-8z",
  "not-assessed": "m2.7 4a3.3 3.3 0 1 1 4.9 2.9q-.7.4-.7 1.4h-1.8q0-2 1.5-2.9a1.5 1.5 0 1 0-2.1-1.4zm2.3 5.4h2v2h-2z",
};

/** The sign for a risky default: a solid triangle where it is high, an outline where it is medium. */
export const RISK_SHAPES = {
  high: "m6 .4l6 10.8h-12zm-.7 3.8v3.7h1.4v-3.7zm0 4.6v1.4h1.4v-1.4z",
  medium: "m6 .4l6 10.8h-12zm0 2.3l-4.1 7.4h8.2zm-.6 2.6h1.2v2.4h-1.2zm0 3h1.2v1.1h-1.2z",
} as const;

export function gradeOf({ rating, partial }: Rated): Grade {
  return partial && (rating === "default" || rating === "opt-in") ? `${rating}-partial` : rating;
}

export function ratedOf(grade: Grade): Rated {
  if (grade === "default-partial") return { rating: "default", partial: true };
  if (grade === "opt-in-partial") return { rating: "opt-in", partial: true };
  return { rating: grade, partial: false };
}

export function gradeLabel(grade: Grade, suggested = false): string {
  const { rating, partial } = ratedOf(grade);
  const flags = [partial && "partial", suggested && "suggested"].filter(Boolean);
  return RATING_TABLE[rating].word + (flags.length ? ` (${flags.join(", ")})` : "");
}

/** Higher is stronger. Null where the grade has no place in the order. */
export function strength(grade: Grade): number | null {
  const steps = GRADES.indexOf("absent") - GRADES.indexOf(grade);
  return steps < 0 ? null : steps;
}

/** A dimension's grade from those of its key controls. */
export function weakestGrade(keys: readonly Grade[]): Grade {
  if (keys.includes("absent")) return "absent";
  if (keys.includes("not-assessed")) return "not-assessed";
  return GRADES.findLast((grade) => grade !== "not-applicable" && keys.includes(grade)) ?? "not-applicable";
}

export const STRENGTH_ORDER =
  "From strongest to weakest: default, default (partial), opt-in, opt-in (partial), absent.";

/** The two functions above, in words. */
export const RATING_RULES = [
  `A rating is that of the main path: the quickstart agent with the developer's own function tool, or else the feature's documented first choice. A default or opt-in rating may be partial: it holds on the main path, but a side path lacks the safeguard, and its note says which. A safeguard on a side path alone earns neither word. ${STRENGTH_ORDER}`,
  "A dimension takes the rating of its weakest key control. One that is absent always decides; otherwise one that is not assessed leaves the dimension not assessed. Silence is never counted as absent.",
];
