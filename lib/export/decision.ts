/** A decision record as markdown and as a table. */
import type { Decision, Entry } from "../analysis/decision";
import { describeClaim, SIDE_ROWS, type Part, type Sheet } from "./decision-sheet";
import { markdownRows, markdownText, type Table } from "./table";

export function decisionMarkdown(sheet: Sheet, address: string, plan: string): string {
  const { title, summary, sides, differences, conditions, remaining, basis, blanks } = sheet;
  const comparison = markdownRows(
    ["", ...sides.map(({ role, name }) => `${role}: ${name}`)],
    [
      ...SIDE_ROWS.map(([label, key]) => [label, ...sides.map((side) => side[key])]),
      ...differences.rows.map((difference) => [difference.title, ...difference.sides.map(describeClaim)]),
    ],
  );
  const list = ({ title: heading, rows, notes }: Part<Entry>, bullet: string): string[] => [
    `### ${heading}`,
    rows
      .map((row) => `${bullet} **${markdownText(row.title)}** · ${describeClaim(row)} · ${markdownText(row.text)}`)
      .join("\n"),
    ...notes.map(markdownText),
  ];
  const blocks = [
    `## Decision record: ${markdownText(title)}`,
    markdownText(summary),
    ...[`### ${differences.title}`, comparison, ...differences.notes.map(markdownText)],
    ...list(conditions, "- [ ]"),
    ...list(remaining, "-"),
    ...["### How this is known", markdownText(basis), `This record: <${address}>`, `The hardening plan: <${plan}>`],
    ...blanks.map((line) => line.map((label) => `${markdownText(label)}: ${"\\_".repeat(16)}`).join(" ")),
  ];
  return `${blocks.filter(Boolean).join("\n\n")}\n`;
}

/** A spreadsheet has no page to fit, so every entry has its row. */
export function decisionTable(decision: Decision, address: string): Pick<Table, "header" | "rows"> {
  const [choice = "", other = ""] = decision.sides.map(({ name, edition }) => `${name} (${edition})`);
  const rows = (section: string, entries: readonly Entry[]): string[][] =>
    entries.map(({ title, status, known, text }) => [section, choice, title, status, known, text]);
  return {
    header: ["Section", "Framework", "Item", "Status", "How known", "Detail", "Link"],
    rows: [
      ["Decision", choice, decision.title, "", "", `${decision.summary} ${decision.basis}`],
      ...decision.differences.flatMap(({ title, sides }) =>
        sides.map(({ status, known }, index) => ["Difference", index ? other : choice, title, status, known, ""]),
      ),
      ...rows("Condition", decision.conditions),
      ...decision.conflicts.map((conflict) => ["Conflict", choice, "", "", "", conflict]),
      ...rows("Needs no switch", decision.settled),
      ...rows("Remaining risk", [...decision.remaining, ...decision.lesser]),
    ].map((row) => [...row, address]),
  };
}
