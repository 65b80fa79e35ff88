import { findingGrade } from "../model/assessment";
import { splitPrefix } from "../model/blocks";
import { gradeLabel, gradeOf, ratedOf, weakestGrade } from "../model/rating";
import { idsOf } from "../model/rubric";
import type { AssessedDimension, Assessment, Details, Dimension, Evidence, Rubric } from "../model/schema";
import { DETAIL_KEYS } from "./details";
import { Draft, type Section } from "./draft";
import { defaultOrigin } from "./evidence";
import { withoutStruck } from "./headings";
import { suggestRating } from "./mapper";
import { plainMarkup } from "./markdown/markup";
import { mendLists } from "./markdown/paragraphs";

type Verdict = Pick<AssessedDimension, "rating" | "partial" | "basis" | "confident" | "reason">;

/** What a stored paragraph asserts. Code, tables, unticked boxes and what is struck out assert nothing. */
export function statementIn(paragraph: string): string {
  const { text } = splitPrefix(paragraph);
  return text.includes("\n") || text.startsWith("[ ] ") ? "" : withoutStruck(text.replace(/^\[x\] /i, ""));
}

/** What the mapper makes of a dimension's paragraphs. */
export function suggestionFor(dimension: string, paragraphs: readonly string[]): Verdict | null {
  const prose = paragraphs.map(statementIn).filter(Boolean);
  if (!prose.length) return null;
  const { rating, confident, reason } = suggestRating(dimension, prose);
  return { rating, partial: false, basis: "suggested", confident, reason };
}

/** Key findings decide; without them a rating in the heading; without that, the mapper. */
function verdictOf(dimension: Dimension, section: Section): Verdict {
  const { stated } = section;
  const keys = dimension.controls
    .filter((control) => control.key)
    .map(({ id }) => section.findings.find((finding) => finding.control === id));
  if (keys.some(Boolean)) {
    const grade = weakestGrade(keys.map(findingGrade));
    const rated = ratedOf(grade);
    if (stated && (stated.rating !== rated.rating || (stated.partial && !rated.partial))) {
      const found = `"${dimension.name}" rated ${gradeLabel(gradeOf(stated)).toLowerCase()}`;
      stated.report(
        stated.line,
        found,
        `${gradeLabel(grade).toLowerCase()}, as its key controls give, or no rating in the heading`,
      );
    }
    return { ...rated, basis: "findings" };
  }
  if (stated && !stated.suggested) return { rating: stated.rating, partial: stated.partial, basis: "stated" };
  if (section.doubted && stated?.rating !== "not-assessed")
    return { rating: "not-assessed", partial: false, basis: "suggested", confident: false, reason: section.doubted };
  const suggestion = suggestionFor(dimension.id, section.paragraphs);
  if (!stated) return suggestion ?? { rating: "not-assessed", partial: false, basis: "none" };
  const agreeing = suggestion?.rating === stated.rating ? suggestion : null;
  return {
    rating: stated.rating,
    partial: stated.partial,
    basis: "suggested",
    confident: section.confident ?? agreeing?.confident ?? false,
    reason: section.reason ?? agreeing?.reason ?? "",
  };
}

export function resolveDraft(draft: Draft, identity: { slug: string; name: string }): Assessment {
  const unknown = Object.fromEntries(Object.values(DETAIL_KEYS).map(([field]) => [field, null]));
  const details = { ...unknown, sources: null, ...draft.details, name: identity.name } as Details;
  const located = <T extends { evidence: Evidence[] }>(owner: T): T => ({
    ...owner,
    evidence: owner.evidence.map(({ repository, ...piece }) => ({
      ...piece,
      ...(!piece.commit && !piece.release && defaultOrigin(details)),
      ...(repository && repository.toLowerCase() !== details.repository?.toLowerCase() && { repository }),
    })),
  });
  const { dimensions, risks } = draft.context.rubric;
  return {
    slug: identity.slug,
    ...details,
    summary: mendLists(draft.summary).join("\n\n"),
    unmapped: mendLists(draft.unmapped),
    dimensions: dimensions.map((dimension) => {
      const section = draft.section(dimension.id);
      return located({
        id: dimension.id,
        ...verdictOf(dimension, section),
        text: mendLists(section.paragraphs).join("\n\n"),
        notes: mendLists(section.notes),
        label: section.label,
        evidence: section.evidence,
        findings: idsOf(dimension.controls).flatMap((id) =>
          section.findings.filter(({ control }) => control === id).map(located),
        ),
      });
    }),
    riskyDefaults: dimensions.flatMap(({ id }) =>
      draft.riskyDefaults
        .filter((risk) => risk.dimension === id)
        .map((risk) => located(Object.hasOwn(risks, risk.id) ? { ...risk, title: risks[risk.id] } : risk)),
    ),
  };
}

/** An assessment that says nothing yet. */
export function blankAssessment(identity: { slug: string; name: string }, rubric: Rubric): Assessment {
  return resolveDraft(new Draft({ rubric, markup: plainMarkup, report: () => {}, warn: () => {} }), identity);
}
