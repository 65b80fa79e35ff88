import type { Summary } from "./rating-index";

/** As many columns as a comparison shows unasked. */
export const FIRST_FRAMEWORKS = 24;

/** Reads an address's query. A value that is not known is named in a notice, and the rest still applies. */
export class Query {
  readonly notices: string[] = [];
  private readonly params: URLSearchParams;

  constructor(search: string) {
    this.params = new URLSearchParams(search);
  }

  text(key: string): string {
    return this.params.get(key) ?? "";
  }

  unknown(kind: string, values: readonly string[]): void {
    const named = values.slice(0, 8).map((value) => `“${value.slice(0, 60)}”`);
    const more = values.length > named.length ? ` and ${values.length - named.length} more` : "";
    if (named.length) this.notices.push(`Unknown ${kind} in this link, left out: ${named.join(", ")}${more}.`);
  }

  /** Null where the key is missing or holds nothing known. An empty value is an empty list. */
  list<T extends string>(key: string, known: readonly T[], kind: string): T[] | null {
    if (!this.params.has(key)) return null;
    const values = [
      ...new Set(
        this.params
          .getAll(key)
          .flatMap((value) => value.split(","))
          .map((value) => value.trim()),
      ),
    ].filter(Boolean);
    const spellings = new Map(known.map((value) => [value.toLowerCase(), value]));
    const found = [...new Set(values.flatMap((value) => spellings.get(value.toLowerCase()) ?? []))];
    this.unknown(
      kind,
      values.filter((value) => !spellings.has(value.toLowerCase())),
    );
    return found.length || !values.length ? found : null;
  }

  one<T extends string>(key: string, known: readonly T[], kind: string): T | null {
    return this.list(key, known, kind)?.[0] ?? null;
  }

  /** Null where the link names none. What counts or ranks frameworks must then take them all. */
  chosen(all: readonly Summary[]): Summary[] | null {
    const bySlug = new Map(all.map((summary) => [summary.slug, summary]));
    const slugs = this.list("f", [...bySlug.keys()], "framework");
    return slugs && slugs.flatMap((slug) => bySlug.get(slug) ?? []);
  }

  /** For columns, of which a page has room for only so many. */
  frameworks(all: readonly Summary[]): Summary[] {
    const chosen = this.chosen(all);
    if (chosen) return chosen;
    if (all.length > FIRST_FRAMEWORKS) {
      this.notices.push(
        `Showing the first ${FIRST_FRAMEWORKS} of ${all.length} frameworks. Choose others under Frameworks.`,
      );
    }
    return all.slice(0, FIRST_FRAMEWORKS);
  }
}

export function slugsOf(frameworks: readonly { slug: string }[]): string[] {
  return frameworks.map(({ slug }) => slug);
}

export function mentions(haystack: readonly (string | null | undefined)[], text: string): boolean {
  const all = haystack.join(" ").toLowerCase();
  return text
    .toLowerCase()
    .split(/\s+/)
    .every((word) => all.includes(word));
}
