export const MONTHS = "January February March April May June July August September October November December".split(
  " ",
);

/** Not `Intl`, whose month names differ between the machine that builds a page and the browser that hydrates it. */
export function formatDate(iso: string): string {
  const [year, month, day] = iso.split("-").map(Number);
  return `${day} ${MONTHS[(month ?? 1) - 1]?.slice(0, 3)} ${year}`;
}

export function formatNumber(value: number): string {
  return String(value).replace(/\B(?=(\d{3})+$)/g, ",");
}

export function count(amount: number, noun: string): string {
  return `${formatNumber(amount)} ${noun}${amount === 1 ? "" : "s"}`;
}

export function listWords(items: readonly string[], joiner: "and" | "or" = "and"): string {
  return items.length < 2 ? items.join("") : `${items.slice(0, -1).join(", ")} ${joiner} ${items.at(-1)}`;
}

/** A phrase such as "an OpenAI key is set", standing by itself. */
export function sentence(phrase: string): string {
  return phrase.replace(/^[a-z](?=[a-z]*(\s|,|$))/, (first) => first.toUpperCase()).replace(/(?<![.!?])$/, ".");
}
