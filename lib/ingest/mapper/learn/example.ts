import { normalize, stemsOf } from "../text";
import type { DimensionId } from "../topics";

export interface Example {
  /** The collection that it is reported under. */
  group: string;
  /** The name of the assessment that it comes from. Folds never split one. */
  source: string;
  text: string;
  /** `null` for an introduction, a summary or another subject. */
  dimension: DimensionId | null;
}

/** A word used by fewer assessments is one product's jargon. */
const FEWEST_SOURCES = 3;
const USERS_OF_A_COMMON_WORD = 25;

/** A name is a word of some assessment's name that few other assessments use: "acme", but not "agent". */
function isName(word: string, users: ReadonlySet<string>, names: ReadonlyMap<string, Set<string>>): boolean {
  const owners = [...names].filter(([, stems]) => stems.has(word)).length;
  return owners > 0 && users.size < owners + USERS_OF_A_COMMON_WORD;
}

/** Stems that are never written in lower case or as a short acronym. */
function properNouns(examples: readonly Example[]): Set<string> {
  const text = examples.map((example) => example.text).join("\n");
  const ordinary = stemsOf(normalize(text.replace(/\b(?:[A-Z]\w*[a-z]\w*|[A-Z]{5,})(?:\.md)?/g, " ")));
  return new Set([...stemsOf(normalize(text))].filter((stem) => !ordinary.has(stem)));
}

/** The terms that enough assessments use, in order, without the names of products. */
export function commonTerms(examples: readonly Example[], termsOf: (example: Example) => Iterable<string>): string[] {
  const sources = new Map<string, Set<string>>();
  for (const example of examples)
    for (const term of termsOf(example))
      sources.set(term, (sources.get(term) ?? new Set<string>()).add(example.source));
  const names = new Map(examples.map(({ source }) => [source, stemsOf(normalize(source))]));
  const proper = properNouns(examples);
  return [...sources]
    .filter(([term, users]) => users.size >= FEWEST_SOURCES && !proper.has(term) && !isName(term, users, names))
    .map(([term]) => term)
    .sort();
}

/** Splits examples by assessment: each is in `unseen` once, with its whole assessment left out of `seen`. */
export function foldsOf(examples: readonly Example[], count: number): { seen: Example[]; unseen: Example[] }[] {
  const sources = [...new Set(examples.map(({ source }) => source))].sort();
  return Array.from({ length: count }, (_, fold) => {
    const isUnseen = ({ source }: Example): boolean => sources.indexOf(source) % count === fold;
    return { seen: examples.filter((example) => !isUnseen(example)), unseen: examples.filter(isUnseen) };
  });
}
