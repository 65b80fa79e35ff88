import { itemStatus, STEPS, type PlanView } from "../analysis/plan";
import { markdownHeading, markdownText, type Table } from "./table";

export function planChecklist(
  name: string,
  { items, done }: PlanView,
  notes: readonly string[],
  address: string,
): string {
  const sections = Object.entries(STEPS).flatMap(([step, title]) => {
    const entries = items
      .filter((item) => item.step === step)
      .flatMap((item) => [
        `- [${done.includes(item.id) ? "x" : " "}] **${markdownText(item.title)}** · ${itemStatus(item)}${item.mustHave ? " · must-have" : ""}`,
        ...item.facts.map(({ label, text }) => `  - ${label}: ${markdownText(text)}`),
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
