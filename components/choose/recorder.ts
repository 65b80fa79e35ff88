/** What makes a decision record. The ranking needs none of it, so it is loaded beside the record's details. */
export { decisionOn } from "@/lib/analysis/decision";
export { decisionSheet } from "@/lib/export/decision-sheet";
export { DecisionRecord } from "./record";
