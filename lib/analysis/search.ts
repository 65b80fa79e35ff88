import MiniSearch, { type SearchResult } from "minisearch";
import { distance, namesIn, termOf, termsOf } from "./search-terms";

export interface SearchDocument {
  kind: "framework" | "rubric" | "finding" | "paragraph";
  title: string;
  context: string;
  text: string;
  /** The names that its evidence points at. */
  symbols?: string[];
  href: string;
}

export interface Hit extends SearchDocument {
  /** The text round the best match, in three parts. */
  snippet: [before: string, match: string, after: string];
}

/** `similar` is true where nothing is spelt as asked, and the hits are near it. */
export type Search = (text: string, most: number) => { hits: Hit[]; total: number; similar: boolean };

const BOOST: Record<SearchDocument["kind"], number> = { framework: 2.5, rubric: 2, finding: 1, paragraph: 0.7 };

function snippet({ text, symbols = [] }: SearchDocument, asked: readonly string[], found: string[]): Hit["snippet"] {
  const [inText, inSymbols] = [namesIn(text), symbols.flatMap(namesIn)];
  const [best] = [...inText, ...inSymbols]
    .map((name) => ({ name, terms: termsOf(name) }))
    .filter(({ terms }) => terms.some((term) => found.includes(term)))
    .map(({ name, terms }) => ({ name, far: Math.min(...asked.map((term) => distance(term, terms))) }))
    .sort((a, b) => a.far - b.far);
  const match = best?.name ?? "";
  if (match && !inText.includes(match)) return ["In its evidence: ", match, `. ${text.slice(0, 240)}`];
  // Past each earlier name, which may contain this one.
  const from = inText
    .slice(0, Math.max(0, inText.indexOf(match)))
    .reduce((end, name) => text.indexOf(name, end) + name.length, 0);
  const at = text.indexOf(match, from);
  const start = at > 70 ? Math.min(at, text.indexOf(" ", at - 60) + 1 || at) : 0;
  return [(start ? "…" : "") + text.slice(start, at), match, text.slice(at + match.length, at + 240)];
}

/** A page that the query names comes first, then exact matches, then parts of names, then words that only start so. */
function tier({ kind }: SearchDocument, { match, terms }: SearchResult, asked: readonly string[]): number {
  const inTitle = terms.filter((term) => match[term]?.includes("title"));
  const worst = (among: string[]): number => Math.max(...asked.map((term) => distance(term, among)));
  const named = (kind === "framework" || kind === "rubric") && worst(inTitle) < 3;
  return named ? worst(inTitle) - 3 : worst(terms);
}

export async function createSearch(documents: readonly SearchDocument[]): Promise<Search> {
  const engine = new MiniSearch({
    fields: ["title", "context", "text", "symbols"],
    tokenize: namesIn,
    processTerm: termsOf,
  });
  await engine.addAllAsync(
    documents.map((document, id) => ({ ...document, id })),
    { chunkSize: 500 },
  );
  const options = {
    processTerm: termOf,
    combineWith: "AND",
    prefix: true,
    boost: { title: 3 },
    boostDocument: (id: number): number => BOOST[documents[id]?.kind ?? "paragraph"],
  } as const;
  return (text, most) => {
    const asked = namesIn(text).map(termOf);
    const spelt = engine.search(text, options);
    const results = (spelt.length ? spelt : engine.search(text, { ...options, fuzzy: 0.2 })).flatMap((result) => {
      const document = documents[result.id as number];
      return document ? [{ document, terms: result.terms, tier: tier(document, result, asked) }] : [];
    });
    const hits = results
      .sort((a, b) => a.tier - b.tier)
      .slice(0, most)
      .map(({ document, terms }) => ({ ...document, snippet: snippet(document, asked, terms) }));
    return { hits, total: results.length, similar: !spelt.length && results.length > 0 };
  };
}
