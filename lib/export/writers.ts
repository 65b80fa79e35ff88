/** All that an Export menu writes with. A page loads it when the menu opens, so no page imports its parts. */
export { csvTable } from "./csv";
export { decisionMarkdown, decisionTable } from "./decision";
export { planChecklist, planTickets } from "./plan";
export { comparisonTable, fitTable, switchTable } from "./results";
export { standardsTable } from "./standards";
export { markdownTable, markdownText } from "./table";
