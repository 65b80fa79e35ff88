/** The standards' requirements, against their controls and the chosen frameworks. */
import { idsOf } from "../model/rubric";
import type { Standard } from "../model/schema";
import { COVERAGE, coverageOfRequirement, requirementsOf } from "../model/standard";
import { count, listWords } from "../model/wording";
import { Query } from "./query";
import type { Summary } from "./rating-index";

export interface StandardsView {
  frameworks: Summary[];
  /** The ids that the reader chose. None means all. */
  chosen: string[];
  standards: Standard[];
  /** What limits the result, and so goes wherever it does. */
  warnings: string[];
  notices: string[];
}

export function standardsView(search: string, all: readonly Summary[], known: readonly Standard[]): StandardsView {
  const query = new Query(search);
  const frameworks = query.frameworks(all);
  const chosen = query.list("std", idsOf(known), "standard") ?? [];
  const coarse = frameworks.filter(({ detailed }) => !detailed).map(({ name }) => name);
  return {
    frameworks,
    chosen,
    standards: known.filter(({ id }) => !chosen.length || chosen.includes(id)),
    warnings: coarse.length ? [`Only dimensions are rated for ${listWords(coarse)}, so no control is assessed.`] : [],
    notices: query.notices,
  };
}

/** How far the rubric reaches, whatever the framework. */
export function describeMapping(standards: readonly Standard[]): string {
  const all = requirementsOf(standards).map(coverageOfRequirement);
  const parts = Object.entries(COVERAGE).flatMap(([coverage, words]) => {
    const amount = all.filter((own) => own === coverage).length;
    return amount ? `${amount} ${amount === 1 ? "is" : "are"} ${words.toLowerCase()}` : [];
  });
  return all.length
    ? `Of ${count(all.length, "requirement")}, ${listWords(parts)} by the controls rated here.`
    : "No standard is mapped.";
}
