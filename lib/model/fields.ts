/** The `- Key: value` items of a file. This table is what the reader, the writer, the pages and the PDF go by. */
import type { AssessedDimension, Finding, RiskyDefault } from "./schema";
import { sentence } from "./wording";

export type Owner = "dimension" | "finding" | "risk";

export type FieldValues = Pick<
  Finding,
  "value" | "enable" | "package" | "since" | "feature" | "conflicts" | "evidence"
> &
  Pick<RiskyDefault, "when" | "control" | "fix" | "test"> &
  Pick<AssessedDimension, "reason" | "confident">;

export type Field = {
  key: string;
  under: readonly Owner[];
  /** What it is shown as. A field without one has a place of its own on the page. */
  label?: string;
  /** Something to paste into code. */
  setting?: boolean;
  show?: (value: string) => string;
} & (
  | { kind: "text"; property: "value" | "enable" | "package" | "since" | "when" | "fix" | "test" | "reason" }
  | { kind: "id"; property: "control" | "feature" }
  | { kind: "flag"; property: "confident" }
  | { kind: "conflict"; property: "conflicts" }
  | { kind: "citation" | "search"; property: "evidence" }
);

const newer = (since: string): string => `${sentence(since)} Newer than the source that was read.`;

/** In the order in which they are written and shown. */
export const FIELDS: readonly Field[] = [
  { key: "Value", property: "value", kind: "text", under: ["finding"], label: "Value" },
  { key: "Enable", property: "enable", kind: "text", under: ["finding"], label: "Setting", setting: true },
  { key: "Package", property: "package", kind: "text", under: ["finding"], label: "Package" },
  { key: "Since", property: "since", kind: "text", under: ["finding"], label: "Since", show: newer },
  { key: "When", property: "when", kind: "text", under: ["risk"], label: "When", show: sentence },
  { key: "Control", property: "control", kind: "id", under: ["risk"] },
  { key: "Fix", property: "fix", kind: "text", under: ["risk"], label: "Fix", setting: true },
  { key: "Test", property: "test", kind: "text", under: ["risk"] },
  { key: "Feature", property: "feature", kind: "id", under: ["finding", "risk"] },
  { key: "Conflicts", property: "conflicts", kind: "conflict", under: ["finding", "risk"] },
  { key: "Suggested because", property: "reason", kind: "text", under: ["dimension"] },
  { key: "Confident", property: "confident", kind: "flag", under: ["dimension"] },
  { key: "Evidence", property: "evidence", kind: "citation", under: ["dimension", "finding", "risk"] },
  { key: "Searched", property: "evidence", kind: "search", under: ["dimension", "finding", "risk"] },
];

export function fieldsUnder(owner: Owner): Field[] {
  return FIELDS.filter(({ under }) => under.includes(owner));
}
