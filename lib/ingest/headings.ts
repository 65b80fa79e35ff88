import { quote, type Report } from "../model/problem";
import { RATINGS, type Rated, type Rating } from "../model/rating";
import { controlsOf } from "../model/rubric";
import type { Control, Dimension, Rubric } from "../model/schema";
import { expectOneOf, nearest, toId } from "./spelling";

export interface StatedRating extends Rated {
  suggested: boolean;
}

const RATING_WORDS = new Map<string, Rating>([
  ...RATINGS.map((rating) => [rating.replace("-", ""), rating] as const),
  ["na", "not-applicable"],
  ["unknown", "not-assessed"],
]);

export function parseRating(text: string): StatedRating | null {
  const words = toId(text).split("-");
  const flags = ["partial", "suggested"];
  const rating = RATING_WORDS.get(words.filter((word) => !flags.includes(word)).join(""));
  return rating ? { rating, partial: words.includes("partial"), suggested: words.includes("suggested") } : null;
}

export function withoutStruck(text: string): string {
  return text.replace(/ ?~~.{1,2000}?~~/g, "").trim();
}

const RATING_WORD = "(?:default|opt-?in|absent|not-?applicable|not-?assessed|n-a)";
const AT_AN_END = new RegExp(`^${RATING_WORD}\\b|\\b${RATING_WORD}(?:-partial)?$`);
const QUALIFIES = new RegExp(
  `\\b(?:${RATING_WORD}|no|not|none|never|unless|only|except|if|but|off|part(?:ly|ial\\w*))\\b`,
);

const VERDICTS =
  /^(?:yes|no|maybe|none|on|off|missing|present|partial(?:ly)?|(?:en|dis)abled|optional|unclear|tbd|todo)$/;

/** Whether a heading's tail is a rating or a slip for one, and not a topic ("API keys") or a severity ("High"). */
export function meantAsRating(tail: string): boolean {
  return Boolean(parseRating(tail) ?? (!tail.includes(" ") && (nearest(tail, RATINGS) ?? VERDICTS.test(toId(tail)))));
}

/** Whether a few words begin or end with something like a rating. */
export function mentionsRating(text: string): boolean {
  return [AT_AN_END, VERDICTS].some((pattern) => pattern.test(toId(text.slice(0, 200))));
}

/** A rating and the remark that is set off from it. It is not `clear` where the remark may take a protection back. */
export function splitRating(text: string): (StatedRating & { remark: string; clear: boolean }) | null {
  const cuts = [...text.slice(0, 60).matchAll(/ ?[([—]|[,;.:][*_]* | [-–] |$/g)];
  for (const { 0: gap, index } of cuts.reverse()) {
    const stated = (gap || index === text.length) && parseRating(text.slice(0, index));
    if (!stated) continue;
    const remark = text.slice(/[([]/.test(gap) ? index : index + gap.length).trim();
    const protects = stated.rating === "default" || stated.rating === "not-applicable";
    const doubtful =
      !stated.partial &&
      (protects ? QUALIFIES.test(toId(remark)) : stated.rating === "opt-in" && /absent|partial/i.test(remark));
    return { ...stated, remark, clear: !doubtful };
  }
  return null;
}

export function readRating(text: string, line: number, report: Report): ReturnType<typeof splitRating> {
  const stated = splitRating(text);
  if (!stated?.clear) {
    const expected = stated
      ? "a rating alone, with (partial) if it holds in part"
      : expectOneOf(text.replace(/\(.*/, ""), RATINGS, "a rating");
    report(line, text ? `the rating ${quote(text)}` : "no rating", expected);
    return null;
  }
  if (!stated.partial || stated.rating === "default" || stated.rating === "opt-in") return stated;
  report(line, `${stated.rating} marked as partial`, "partial on default or opt-in only");
  return { ...stated, partial: false };
}

const NUMBERING = /^(?:c?\d{1,2}(?:\.\d)?[.:)]?|[ivx]{1,4}[.)])\s+(?:[-–—]\s+)?/i;

/** "C10 Limits: opt-in" as its label and what follows it. */
export function splitHeading(heading: string): { label: string; tail: string } {
  const text = heading.replaceAll("**", "").replace(/ +/g, " ").trim().replace(NUMBERING, "");
  const [, label = text, tail = ""] = /^(.+?)(?::|\s[-–]\s|—)(.*)$/.exec(text) ?? [];
  const bracket = text.indexOf(" (");
  if (!tail && bracket > 0 && parseRating(text.slice(bracket))) {
    return { label: text.slice(0, bracket), tail: text.slice(bracket).trim() };
  }
  return { label: label.trim().replace(/\.$/, ""), tail: tail.trim() };
}

interface Names {
  /** The longest first. */
  dimensions: Map<string, Dimension>;
  controls: Map<string, Control>;
}

const namesByRubric = new WeakMap<Rubric, Names>();

function namesIn(rubric: Rubric): Names {
  const known = namesByRubric.get(rubric);
  if (known) return known;
  const controls = controlsOf(rubric.dimensions);
  const dimensions = rubric.dimensions
    .flatMap((one) => [one.id, one.name, one.short, ...one.aliases].map((name) => [toId(name), one] as const))
    .sort(([a], [b]) => b.length - a.length);
  const names = {
    dimensions: new Map(dimensions),
    controls: new Map([
      ...controls.map((one) => [toId(one.name), one] as const),
      ...controls.map((one) => [one.id, one] as const),
    ]),
  };
  namesByRubric.set(rubric, names);
  return names;
}

export function namedControl(label: string, rubric: Rubric): Control | undefined {
  return namesIn(rubric).controls.get(toId(label));
}

export function homeOf(control: string | null | undefined, rubric: Rubric): Dimension | undefined {
  return control ? rubric.dimensions.find(({ controls }) => controls.some(({ id }) => id === control)) : undefined;
}

/** The dimension whose name, or one of whose other names, is the whole label. */
export function namedDimension(label: string, rubric: Rubric): Dimension | undefined {
  const id = toId(label);
  const { dimensions } = namesIn(rubric);
  const [first, ...others] = id.split("-and-").map((part) => dimensions.get(part));
  return dimensions.get(id) ?? (others.every((other) => other === first) ? first : undefined);
}

/** The dimension that a label names, or whose control it names. */
export function subjectOf(label: string, rubric: Rubric): Dimension | undefined {
  return homeOf(namedControl(label, rubric)?.id, rubric) ?? namedDimension(label, rubric);
}

/** "Limits of this review" and "Audit methodology" only borrow a dimension's word. */
export function isAboutTheReview(label: string): boolean {
  return /\b(?:this|our|my|(?:of|about)-the)-(?:review|assessment|audit|report|analysis|document|evaluation|study|method)s?$|\bmethodology\b/.test(
    toId(label),
  );
}

/** The dimension that a heading is about: the one with the longest name inside it. */
export function headedDimension(label: string, rubric: Rubric): Dimension | undefined {
  if (label.length > 100) return undefined;
  const id = `-${toId(label)}-`;
  return (
    namedDimension(label, rubric) ?? [...namesIn(rubric).dimensions].find(([name]) => id.includes(`-${name}-`))?.[1]
  );
}

/** Whether a heading with these words would be read as this dimension, and as nothing more. */
export function readsAs(label: string, dimension: Dimension, rubric: Rubric): boolean {
  const alone =
    splitHeading(label).label === label && !/#|~~/.test(label) && !isAboutTheReview(label) && !mentionsRating(label);
  return alone && headedDimension(label, rubric) === dimension;
}

export interface LeadIn {
  dimension: Dimension;
  label: string;
  rating: StatedRating | null;
  rest: string;
}

/** "**Sandboxing.** Code runs…" or "Sandboxing: Code runs…". A bold word that starts a sentence is no lead-in. */
export function leadIn(text: string, rubric: Rubric): LeadIn | null {
  const bold = /^(\*\*|__)([^*_]{1,100}?)(?:[.:]\1|\1\s?[.:—–-]|\1(?=\s\p{Lu}|$))\s*(.*)$/su.exec(text);
  const plain = /^([^:.—]{1,60}|c?\d{1,2}\. [^:.—]{1,60})(?::|\s?—|\s[–-])\s(.*)$/is.exec(text);
  const { label, tail } = splitHeading(bold?.[2] ?? plain?.[1] ?? "");
  const dimension = bold ? headedDimension(label, rubric) : namedDimension(label, rubric);
  const rating = parseRating(tail);
  if (!dimension || (tail && !rating) || isAboutTheReview(label) || label.includes("~~")) return null;
  return { dimension, label, rating, rest: (bold?.[3] ?? plain?.[2] ?? "").trim() };
}

export const OTHER_NOTES = "Other notes";
export const SUPPORTING_NOTES = "Supporting notes";
export const SUMMARY_HEADINGS = ["summary", "overview", "introduction"];
