import { itemStatus, STEPS, type PlanItem, type PlanView } from "../analysis/plan";
import { markdownHeading, markdownText, type Table } from "./table";

/** An item's labelled lines, the same on the page, in the checklist, in a ticket and in the PDF. */
export function itemLines(item: PlanItem): { label: string; text: string }[] {
  const lines: [string, string | null][] = [
    ["Why", item.why],
    [item.severity ? "When" : "Today", item.now],
    [item.severity ? "Fix" : "Setting", item.setting],
    [item.setting ? "For the rest" : "How", item.advice],
    ...item.conflicts.map(({ name, why }): [string, string] => ["Conflict", `Cannot be combined with “${name}”${why ? `: ${why}` : "."}`]),
    ["Done when", item.test],
  ];
  return lines.flatMap(([label, text]) => (text ? [{ label, text }] : []));
}

export function planChecklist(name: string, { items, done }: PlanView, notes: readonly string[], address: string): string {
  const sections = Object.entries(STEPS).flatMap(([step, title]) => {
    const entries = items
      .filter((item) => item.step === step)
      .flatMap((item) => [
        `- [${done.includes(item.id) ? "x" : " "}] **${markdownText(item.title)}** · ${itemStatus(item)}${item.mustHave ? " · must-have" : ""}`,
        ...itemLines(item).map(({ label, text }) => `  - ${label}: ${markdownText(text)}`),
      ]);
    return entries.length ? [`### ${title}`, entries.join("\n")] : [];
  });
  return `${[...markdownHeading(`Hardening plan for ${name}`, notes, address), ...sections].join("\n\n")}\n`;
}

export function planTickets(name: string, { items, done }: PlanView, address: string): Pick<Table, "header" | "rows"> {
  const priority = (item: PlanView["items"][number]): string => {
    if (item.severity === "high" || item.mustHave) return "High";
    return item.step === "find-out" ? "Low" : "Medium";
  };
  return {
    header: ["Order", "Id", "Summary", "Priority", "Status", "Description", "Setting", "Done when", "Feature", "Link"],
    rows: items.map((item, index) => [
      String(index + 1),
      item.id,
      `${STEPS[item.step]}: ${item.title} (${name})`,
      priority(item),
      done.includes(item.id) ? "Done" : "To do",
      itemLines(item).filter(({ text }) => text !== item.setting && text !== item.test).map(({ label, text }) => `${label}: ${text}`).join(" "),
      item.setting ?? "",
      item.test,
      item.feature ?? "",
      address,
    ]),
  };
}
