/** What the search and the text filter look in. Both take it from here, so that neither misses what the other finds. */
import { dimensionOf, findFinding, riskTitle } from "../model/assessment";
import type { AssessedDimension, Assessment, Evidence, Finding, RiskyDefault } from "../model/schema";

export interface Searchable {
  words: string[];
  /** The names that its evidence points at. A note seldom spells out the setting behind a default. */
  symbols: string[];
}

function searchable(words: readonly (string | null)[], evidence: readonly Evidence[]): Searchable {
  return {
    words: words.filter((part) => part !== null),
    symbols: [...new Set(evidence.flatMap((item) => ("symbol" in item && item.symbol) || []))],
  };
}

export function inFinding({ note, value, enable, evidence }: Finding): Searchable {
  return searchable([note, value, enable], evidence);
}

export function inRisk({ effect, when, fix, evidence }: RiskyDefault): Searchable {
  return searchable([effect, when, fix], evidence);
}

export function inDimension({ text, notes, evidence }: AssessedDimension): Searchable {
  return searchable([text, ...notes], evidence);
}

/** Those that the text spells out, with or without a prefix or year. Otherwise "llm" would match nearly every control. */
export function requirementsNamed(ids: readonly string[], text: string): string[] {
  return ids.filter((id) => text.toLowerCase().includes(id.replace(/^\w+\.|:.*/g, "").toLowerCase()));
}

function together(own: Searchable | undefined, risks: readonly RiskyDefault[]): string[] {
  const parts = [...(own ? [own] : []), ...risks.map(inRisk)];
  return [...parts.flatMap(({ words, symbols }) => [...words, ...symbols]), ...risks.map(riskTitle)];
}

/** All that a control's cell shows when it is opened. */
export function wordsOnControl(assessment: Assessment, id: string): string[] {
  const finding = findFinding(assessment, id);
  const risks = assessment.riskyDefaults.filter(({ control }) => control === id);
  return together(finding && inFinding(finding), risks);
}

export function wordsOnDimension(assessment: Assessment, id: string): string[] {
  const risks = assessment.riskyDefaults.filter(({ dimension }) => dimension === id);
  return together(inDimension(dimensionOf(assessment, id)), risks);
}
