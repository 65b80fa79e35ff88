import { describeSettled, itemStatus, STEPS, type PlanView } from "../analysis/plan";
import { markdownHeading, markdownText, type Table } from "./table";

export function planChecklist(name: string, view: PlanView, notes: readonly string[], address: string): string {
  const sections = view.sections.flatMap(({ id, title, items }) => [
    `### ${title}`,
    items
      .flatMap((item) => [
        [
          `- [${view.done.includes(item.id) ? "x" : " "}] **${markdownText(item.title)}**`,
          ...(id === "first" ? [STEPS[item.step]] : []),
          itemStatus(item),
          ...(item.mustHave ? ["must-have"] : []),
        ].join(" · "),
        ...item.facts.map(({ label, text }) => `  - ${label}: ${markdownText(text)}`),
      ])
      .join("\n"),
  ]);
  const remarks = [...notes, ...view.warnings, ...describeSettled(view)];
  return `${[...markdownHeading(`Hardening plan for ${name}`, remarks, address), ...sections].join("\n\n")}\n`;
}

export function planTickets(name: string, { items, done }: PlanView, address: string): Pick<Table, "header" | "rows"> {
  const priority = (item: PlanView["items"][number]): string => {
    if (item.severity === "high" || item.mustHave) return "High";
    return item.step === "find-out" ? "Low" : "Medium";
  };
  return {
    header: [
      "Order",
      "Id",
      "Summary",
      "Priority",
      "Status",
      "Description",
      "Setting",
      "Done when",
      "Feature",
      "Link",
      "Observed",
    ],
    rows: items.map((item, index) => [
      String(index + 1),
      item.id,
      `${STEPS[item.step]}: ${item.title} (${name})`,
      priority(item),
      done.includes(item.id) ? "Done" : "To do",
      item.facts
        .filter(({ label, text, setting }) => !setting && text !== item.test && label !== "Observed")
        .map(({ label, text }) => `${label}: ${text}`)
        .join(" "),
      item.facts.find(({ setting }) => setting)?.text ?? "",
      item.test,
      item.feature ?? "",
      address,
      item.facts.find(({ label }) => label === "Observed")?.text ?? "",
    ]),
  };
}
