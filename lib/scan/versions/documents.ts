/** Parsed JSON, TOML and YAML, read without trusting their shape. */
import { Unreadable } from "./unreadable";

export type Table = Record<string, unknown>;

export function isTable(value: unknown): value is Table {
  return typeof value === "object" && value !== null && !Array.isArray(value);
}

export function table(value: unknown): Table {
  return isTable(value) ? value : {};
}

export function list(value: unknown): unknown[] {
  return Array.isArray(value) ? value : [];
}

export function text(value: unknown): string {
  return typeof value === "string" ? value : "";
}

/** A parser's own message quotes the file, where an index's address may hold a token, so only the line is kept. */
export function notValid(format: string, source: string, line?: unknown): Error {
  if (/^<{7} /m.test(source)) return new Unreadable("The file has an unresolved merge conflict.");
  return new Unreadable(`The file is not valid ${format}${typeof line === "number" ? ` (line ${line})` : ""}.`);
}

export function parseJson(source: string): unknown {
  try {
    return JSON.parse(source);
  } catch (error) {
    const position = / in JSON at position (\d+)/.exec(String(error))?.[1];
    throw notValid("JSON", source, position && source.slice(0, Number(position)).split("\n").length);
  }
}
