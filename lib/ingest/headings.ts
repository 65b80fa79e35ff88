import { quote, type Report } from "../model/problem";
import { RATINGS, type Rated, type Rating } from "../model/rating";
import type { Dimension, Rubric } from "../model/schema";
import { expectOneOf, toId } from "./spelling";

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

export function readRating(text: string, line: number, report: Report): StatedRating | null {
  const stated = parseRating(text);
  if (!stated) {
    const word = text.replace(/\(.*/, "").trim();
    report(line, text ? `the rating ${quote(text)}` : "no rating", expectOneOf(word, RATINGS, "a rating"));
  } else if (stated.partial && stated.rating !== "default" && stated.rating !== "opt-in") {
    report(line, `${stated.rating} marked as partial`, "partial on default or opt-in only");
    return { ...stated, partial: false };
  }
  return stated;
}

const NUMBERING = /^(?:c?\d{1,2}(?:\.\d)?[.:)]?|[ivx]{1,4}[.)])\s+(?:[-–—]\s+)?/i;

/** "C10 Limits: opt-in" as its label and what follows it. */
export function splitHeading(heading: string): { label: string; tail: string } {
  const text = heading.replaceAll("**", "").trim().replace(NUMBERING, "");
  const [, label = text, tail = ""] = /^(.+?)(?::|\s[-–]\s|—)(.*)$/.exec(text) ?? [];
  const bracket = text.indexOf(" (");
  if (!tail && bracket > 0 && parseRating(text.slice(bracket))) {
    return { label: text.slice(0, bracket), tail: text.slice(bracket).trim() };
  }
  return { label: label.trim().replace(/\.$/, ""), tail: tail.trim() };
}

function namesOf(dimension: Dimension): string[] {
  return [dimension.id, dimension.name, dimension.short, ...dimension.aliases].map(toId);
}

const namesByRubric = new WeakMap<Rubric, { name: string; dimension: Dimension }[]>();

function dimensionNames(rubric: Rubric): { name: string; dimension: Dimension }[] {
  const names =
    namesByRubric.get(rubric) ??
    rubric.dimensions
      .flatMap((dimension) => namesOf(dimension).map((name) => ({ name, dimension })))
      .sort((a, b) => b.name.length - a.name.length);
  namesByRubric.set(rubric, names);
  return names;
}

/** The dimension whose name, or one of whose other names, is the whole label. */
export function namedDimension(label: string, rubric: Rubric): Dimension | undefined {
  const id = toId(label);
  const names = dimensionNames(rubric);
  const exact = (part: string): Dimension | undefined => names.find(({ name }) => name === part)?.dimension;
  const [first, ...others] = id.split("-and-").map(exact);
  return exact(id) ?? (others.every((other) => other === first) ? first : undefined);
}

/** The dimension that a heading is about: the one with the longest name inside it. */
export function headedDimension(label: string, rubric: Rubric): Dimension | undefined {
  if (label.length > 100) return undefined;
  const id = `-${toId(label)}-`;
  return (
    namedDimension(label, rubric) ?? dimensionNames(rubric).find(({ name }) => id.includes(`-${name}-`))?.dimension
  );
}

/** Whether a heading with these words would be read as this dimension, and as nothing more. */
export function readsAs(label: string, dimension: Dimension, rubric: Rubric): boolean {
  return splitHeading(label).label === label && !label.includes("#") && headedDimension(label, rubric) === dimension;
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
  if (!dimension || (tail && !rating)) return null;
  return { dimension, label, rating, rest: (bold?.[3] ?? plain?.[2] ?? "").trim() };
}

export const OTHER_NOTES = "Other notes";
export const SUPPORTING_NOTES = "Supporting notes";
export const SUMMARY_HEADINGS = ["summary", "overview", "introduction"];
