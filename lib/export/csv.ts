import { stringify } from "csv-stringify/browser/esm/sync";
import { plainText } from "../model/inline";
import type { Table } from "./table";

/** The byte-order mark tells Excel that it is UTF-8. A cell that would start a formula gets a leading apostrophe. */
export function csvTable({ header, rows }: Pick<Table, "header" | "rows">): string {
  const records = [header, ...rows].map((cells) => cells.map((cell) => plainText(cell).replace(/\s+/g, " ").trim()));
  // Quoted throughout, since Excel splits an unquoted cell at a semicolon in many locales.
  return stringify(records, { bom: true, escape_formulas: true, quoted: true, record_delimiter: "windows" });
}
