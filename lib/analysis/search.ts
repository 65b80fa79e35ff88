import MiniSearch from "minisearch";

export interface SearchDocument {
  kind: "framework" | "rubric" | "finding" | "paragraph";
  title: string;
  context: string;
  text: string;
  href: string;
}

export interface Hit extends SearchDocument {
  /** The text round the first match, in three parts. */
  snippet: [before: string, match: string, after: string];
}

const BOOST: Record<SearchDocument["kind"], number> = { framework: 2.5, rubric: 2, finding: 1, paragraph: 0.7 };

/** `needs_approval` and `AGENTS.md` are single words. */
function compounds(text: string): string[] {
  return text.match(/[\p{L}\p{N}]+(?:[._-][\p{L}\p{N}]+)*/gu) ?? [];
}

/** They are indexed by their parts too, so that "timeout" finds `tool_timeout`. */
function withParts(text: string): string[] {
  return compounds(text).flatMap((word) => [...new Set([word, ...word.split("."), ...word.split(/[._-]/)])]);
}

function snippet(text: string, terms: readonly string[]): Hit["snippet"] {
  const lower = text.toLowerCase();
  const term = terms.find((candidate) => lower.includes(candidate)) ?? "";
  const at = lower.indexOf(term);
  const start = at > 70 ? Math.min(at, text.indexOf(" ", at - 60) + 1 || at) : 0;
  return [
    (start ? "…" : "") + text.slice(start, at),
    text.slice(at, at + term.length),
    text.slice(at + term.length, at + 240),
  ];
}

export async function createSearch(
  documents: readonly SearchDocument[],
): Promise<(text: string, most: number) => { hits: Hit[]; total: number }> {
  const engine = new MiniSearch({ fields: ["title", "context", "text"], tokenize: withParts });
  await engine.addAllAsync(
    documents.map((document, id) => ({ ...document, id })),
    { chunkSize: 500 },
  );
  const options = {
    tokenize: compounds,
    combineWith: "AND",
    prefix: true,
    boost: { title: 3 },
    boostDocument: (id: number): number => BOOST[documents[id]?.kind ?? "paragraph"],
  } as const;
  return (text, most) => {
    const exact = engine.search(text, options);
    const results = exact.length ? exact : engine.search(text, { ...options, fuzzy: 0.2 });
    const hits = results.slice(0, most).flatMap(({ id, terms }) => {
      const document = documents[id as number];
      return document ? [{ ...document, snippet: snippet(document.text, terms) }] : [];
    });
    return { hits, total: results.length };
  };
}
