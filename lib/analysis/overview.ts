import { strength } from "../model/rating";
import { idsOf, type Outline } from "../model/rubric";
import type { Assessment, RiskyDefault } from "../model/schema";
import { mentions, Query } from "./query";
import { cellOf, type Summary } from "./rating-index";

export function languagesOf(frameworks: readonly Summary[]): string[] {
  return [...new Set(frameworks.flatMap(spokenIn))].sort();
}

/** "Python, C#" is two languages. */
export function spokenIn({ language }: Summary): string[] {
  return language?.split(/\s*[,/]\s*/).filter(Boolean) ?? [];
}

export interface OverviewView {
  frameworks: Summary[];
  text: string;
  language: string | null;
  /** "name", "risks" or a dimension. */
  sort: string;
  allRows: boolean;
  notices: string[];
}

export function overviewView(search: string, all: readonly Summary[], outline: Outline): OverviewView {
  const query = new Query(search);
  const text = query.text("q");
  const language = query.one("lang", languagesOf(all), "language");
  const sort = query.one("sort", ["name", "risks", ...idsOf(outline)], "order") ?? "name";
  const weight = (framework: Summary): number => {
    if (sort === "name") return 0;
    return sort === "risks" ? framework.risks : (strength(cellOf(framework, sort).grade) ?? -1);
  };
  const frameworks = all
    .filter(
      (framework) =>
        (!language || spokenIn(framework).includes(language)) && mentions([framework.name, framework.slug], text),
    )
    .sort((a, b) => weight(b) - weight(a));
  return { frameworks, text, language, sort, allRows: query.text("rows") === "all", notices: query.notices };
}

/** What narrows and orders the rows, in words, for a printed page. */
export function describeOverview({ text, language, sort }: OverviewView, outline: Outline): string[] {
  const filters = [language && `in ${language}`, text.trim() && `named “${text.trim()}”`].filter(Boolean);
  const dimension = outline.find(({ id }) => id === sort);
  return [
    filters.length > 0 && `Filters: ${filters.join("; ")}.`,
    sort === "risks" && "Most risky defaults first.",
    dimension !== undefined && `Strongest first in ${dimension.short}.`,
  ].filter((line) => line !== false);
}

export interface SharedRisk {
  id: string;
  found: { framework: Assessment; risk: RiskyDefault }[];
}

/** The high-severity risky defaults, the most widespread first. */
export function worstRisks(assessments: readonly Assessment[]): SharedRisk[] {
  const byId = new Map<string, SharedRisk>();
  for (const framework of assessments) {
    for (const risk of framework.riskyDefaults.filter(({ severity }) => severity === "high")) {
      const shared = byId.get(risk.id) ?? { id: risk.id, found: [] };
      shared.found.push({ framework, risk });
      byId.set(risk.id, shared);
    }
  }
  return [...byId.values()].sort((a, b) => b.found.length - a.found.length);
}
