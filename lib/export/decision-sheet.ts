/** A decision record laid out for one A4 page. The page, its print and the markdown all show this. */
import type { Claim, Decision, Difference, Entry } from "../analysis/decision";
import { leavesOf, spansOf } from "../model/inline";

export interface Part<T> {
  title: string;
  rows: T[];
  /** Sentences after the rows. They name whatever has no row. */
  notes: string[];
}

export interface Sheet extends Pick<Decision, "title" | "summary" | "sides" | "basis"> {
  differences: Part<Difference>;
  conditions: Part<Entry>;
  remaining: Part<Entry>;
  /** What the signer fills in, line by line. */
  blanks: string[][];
}

/** "Sandbox, Step cap (observed); Undo (checked)" */
function namedBy(entries: readonly Entry[], label: (entry: Entry) => string): string {
  const labels = [...new Set(entries.map(label))];
  const titles = (own: string): string[] => entries.filter((entry) => label(entry) === own).map(({ title }) => title);
  return labels.map((own) => `${titles(own).join(", ")} (${own})`).join("; ");
}

function note(lead: string, names: string): string[] {
  return names ? [`**${lead}:** ${names}.`] : [];
}

export function describeClaim({ status, known }: Claim): string {
  return `${status}, ${known}`;
}

const byKnown = ({ known }: Entry): string => known;
const byClaim = (entry: Entry): string => describeClaim(entry).replace(" (partial)", " in part").toLowerCase();

type Rows = Record<"conditions" | "remaining" | "differences", number>;

function sheetWith(decision: Decision, rows: Rows): Sheet {
  const { title, summary, sides, basis, differences, conditions, remaining, passedOver, ahead } = decision;
  const further = (sign: number): string =>
    differences
      .slice(rows.differences)
      .filter(({ lead }) => Math.sign(lead) === sign)
      .map((difference) => difference.title)
      .join(", ");
  return {
    ...{ title, summary, sides, basis },
    differences: {
      title: sides.length < 2 ? "The framework" : ahead ? "What decided it" : "How they differ",
      rows: differences.slice(0, rows.differences),
      notes: [
        [
          ...(sides.length > 1 && !differences.length ? ["The two stand alike on every must-have."] : []),
          ...note("Also for the choice", further(1)),
          ...note("Also against it", further(-1)),
          ...note("Different, with no effect on the rank", further(0)),
        ].join(" "),
      ].filter(Boolean),
    },
    conditions: {
      title: "Conditions: set these before going live",
      rows: conditions.slice(0, rows.conditions),
      notes: [
        ...(conditions.length ? [] : ["No setting is recorded for these must-haves."]),
        ...note(
          "Also conditions, as set out in the hardening plan",
          namedBy(conditions.slice(rows.conditions), byKnown),
        ),
        ...decision.conflicts.map((conflict) => `**Conflict:** ${conflict}`),
        ...note("No switch needed, beyond any fix above", namedBy(decision.settled, byClaim)),
      ],
    },
    remaining: {
      title: "Risks that remain",
      rows: remaining.slice(0, rows.remaining),
      notes: [
        ...(remaining.length ? [] : ["With the conditions met, no must-have is left open."]),
        ...note("Also left to you", namedBy(remaining.slice(rows.remaining), byClaim)),
        ...note("Medium risky defaults, on until you apply the plan’s fix", namedBy(decision.lesser, byKnown)),
      ],
    },
    blanks: [...(passedOver ? [[`Reason for not choosing ${passedOver}`]] : []), ["Approved by", "Signature", "Date"]],
  };
}

// The measures of components/choose/record.css in print: lines of body text on the page, and characters in a column.
const PAGE_LINES = 76.5;
const FIXED_LINES = 12;
const ROW_PADDING = 0.32;
const WIDTHS = { page: 134, title: 72, name: 27, text: 97, side: 56, address: 165 };
const CODE_WIDTH = 1.25;

function linesOf(text: string, width: number): number {
  const length = leavesOf(spansOf(text)).reduce(
    (sum, span) => sum + span.text.length * (span.kind === "code" ? CODE_WIDTH : 1),
    0,
  );
  return Math.ceil(length / width);
}

function heightOf({ title, summary, sides, differences, conditions, remaining, basis, blanks }: Sheet): number {
  const row = (name: string, texts: readonly string[], width: number): number =>
    Math.max(linesOf(name, WIDTHS.name), ...texts.map((text) => linesOf(text, width))) + ROW_PADDING;
  const across = (texts: readonly string[]): number => row("", texts, WIDTHS.side);
  return [
    FIXED_LINES + blanks.length * 3,
    linesOf(title, WIDTHS.title) * 1.7,
    across(sides.map(({ role, name }) => `${role}: ${name}`)),
    ...(["edition", "tally", "highRisks"] as const).map((key) => across(sides.map((side) => side[key]))),
    ...differences.rows.map(({ title: name }) => row(name, [], 0)),
    ...[...conditions.rows, ...remaining.rows].map(({ title: name, text }) => row(`___ ${name}`, [text], WIDTHS.text)),
    ...[summary, ...differences.notes, ...conditions.notes, ...remaining.notes, basis].map(
      (text) => linesOf(text, WIDTHS.page) + ROW_PADDING,
    ),
  ].reduce((sum, lines) => sum + lines);
}

/** The lists take turns, gravest first, at giving an entry a row of its own while the page has room. Conditions get two turns. */
export function decisionSheet(decision: Decision, address: string): Sheet {
  const room = PAGE_LINES - linesOf(address, WIDTHS.address);
  let rows: Rows = { conditions: 0, remaining: 0, differences: 0 };
  for (let before: Rows | null = null; before !== rows;) {
    before = rows;
    for (const list of ["conditions", "conditions", "remaining", "differences"] as const) {
      const next: Rows = { ...rows, [list]: rows[list] + 1 };
      if (next[list] <= decision[list].length && heightOf(sheetWith(decision, next)) <= room) rows = next;
    }
  }
  return sheetWith(decision, rows);
}

/** The rows above the differences. */
export const SIDE_ROWS = [
  ["Version", "edition"],
  ["Must-haves", "tally"],
  ["High risky defaults", "highRisks"],
] as const;
