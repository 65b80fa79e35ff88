import { quote, type Report } from "../model/problem";
import { formatDate, MONTHS } from "../model/wording";

function isoDate(year: number, month: number, day: number): string | null {
  const date = new Date(Date.UTC(year, month - 1, day));
  const real = date.getUTCFullYear() === year && date.getUTCMonth() === month - 1 && date.getUTCDate() === day;
  return real ? date.toISOString().slice(0, 10) : null;
}

/** Every real date that the text could mean. */
function readings(text: string): string[] {
  const parts = text
    .toLowerCase()
    .replace(/(?<=\d)[t ]\d\d?:\d\d.*$/, "")
    .replace(/(?<=\d)(st|nd|rd|th)\b( of\b)?/, "")
    .split(/[\s,./-]+/)
    .filter(Boolean);
  const year = parts.find((part) => /^[12]\d{3}$/.test(part));
  const [first, second] = parts.filter((part) => part !== year);
  if (parts.length !== 3 || !year || !first || !second) return [];
  const named = (part: string): number =>
    part.length < 3 ? 0 : MONTHS.findIndex((month) => month.toLowerCase().startsWith(part)) + 1;
  const orders = [isoDate(+year, named(first) || +first, +second)];
  if (named(second) || parts[0] !== year) orders.push(isoDate(+year, named(second) || +second, +first));
  return [...new Set(orders.filter((date) => date !== null))];
}

export function isDate(text: string): boolean {
  return readings(text).length > 0;
}

export function readDate(text: string, line: number, report: Report): string | null {
  const [date, other] = readings(text);
  if (date && !other) return date;
  if (date && other) {
    const choice = `${other} for ${formatDate(other)}, or ${date} for ${formatDate(date)}`;
    report(line, `the ambiguous date ${quote(text)}`, choice);
  } else
    report(line, `the date ${quote(text)}`, "a real date with a four-digit year, such as 2026-10-03 or 3 Oct 2026");
  return null;
}
