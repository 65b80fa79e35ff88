/** The standards' requirements, against their controls and the chosen frameworks. */
import { idsOf } from "../model/rubric";
import type { Requirement, Standard } from "../model/schema";
import { requirementsOf } from "../model/standard";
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
  const requirements = requirementsOf(standards);
  const amount = (test: (requirement: Requirement) => boolean): number => requirements.filter(test).length;
  const none = amount(({ controls }) => !controls.length);
  const slight = amount(({ controls, slight }) => slight && controls.length > 0);
  const much = requirements.length - none - slight;
  const parts = [
    much > 0 && `much of ${much}`,
    slight > 0 && `only an edge of ${slight}`,
    none > 0 && `nothing of ${none}`,
  ].filter((part) => part !== false);
  return `Of ${count(requirements.length, "requirement")}, the rated controls cover ${listWords(parts)}.`;
}
