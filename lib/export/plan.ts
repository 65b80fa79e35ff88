import { describeRatings, type VersionAnswer } from "../analysis/at-version";
import { AVAILABLE } from "../analysis/availability";
import { itemStatus, STEPS } from "../analysis/plan-item";
import { describeSettled, type PlanView } from "../analysis/plan-view";
import { missingLead, NONE_SEEN, upgradeOf } from "../analysis/upgrade";
import { markdownHeading, markdownText, type Table } from "./table";

function upgradeSection(answer: VersionAnswer): string[] {
  const upgrade = upgradeOf(answer);
  const missing = upgrade.missing.map(({ title }) => title);
  return [
    `### ${markdownText(upgrade.title)}`,
    ...upgrade.groups.flatMap(({ title, entries }) => [
      `#### ${title}`,
      entries.map((entry) => `- **${markdownText(entry.title)}**: ${markdownText(entry.text)}`).join("\n") || NONE_SEEN,
    ]),
    ...(missing.length ? [markdownText(`${missingLead(answer)} ${missing.join("; ")}.`)] : []),
    markdownText(upgrade.caveat),
  ];
}

/** `name` is the framework's, with the version that the plan is for. */
export function planChecklist(name: string, view: PlanView, notes: readonly string[], address: string): string {
  const sections = view.sections.flatMap(({ id, title, items }) => [
    `### ${title}`,
    items
      .flatMap((item) => [
        [
          `- [${view.done.includes(item.id) ? "x" : " "}] **${markdownText(item.title)}**`,
          ...(id === "first" ? [STEPS[item.step]] : []),
          markdownText(itemStatus(item)),
          ...(item.mustHave ? ["must-have"] : []),
        ].join(" · "),
        ...item.facts.map(({ label, text }) => `  - ${markdownText(label)}: ${markdownText(text)}`),
      ])
      .join("\n"),
  ]);
  const { answer } = view;
  const remarks = [
    ...(answer ? [`${answer.basis} ${describeRatings(answer)}`] : []),
    ...notes,
    ...view.warnings,
    ...describeSettled(view),
  ];
  return `${[...markdownHeading(`Hardening plan for ${name}`, remarks, address), ...(answer ? upgradeSection(answer) : []), ...sections].join("\n\n")}\n`;
}

export function planTickets(
  name: string,
  { items, done, version }: PlanView,
  address: string,
): Pick<Table, "header" | "rows"> {
  const priority = (item: PlanView["items"][number]): string => {
    if (item.severity === "high" || item.mustHave) return "High";
    return item.step === "find-out" || item.step === "keep" ? "Low" : "Medium";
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
      AVAILABLE,
      "Your version",
    ],
    rows: items.map((item, index) => [
      String(index + 1),
      item.id,
      `${STEPS[item.step]}: ${item.title} (${name}${version ? ` ${version}` : ""})`,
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
      item.facts.find(({ label }) => label === AVAILABLE)?.text ?? "",
      version ? `v${version}` : "",
    ]),
  };
}
