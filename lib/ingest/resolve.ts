import { findingGrade } from "../model/assessment";
import type { Report } from "../model/problem";
import { gradeLabel, gradeOf, ratedOf, weakestGrade } from "../model/rating";
import { idsOf } from "../model/rubric";
import type { AssessedDimension, Assessment, Details, Dimension, Evidence } from "../model/schema";
import { DETAIL_KEYS } from "./details";
import type { Draft, Section } from "./draft";
import { defaultOrigin } from "./evidence";
import { suggestRating } from "./mapper";

type Verdict = Pick<AssessedDimension, "rating" | "partial" | "basis" | "confident" | "reason">;

/** What the mapper makes of a dimension's paragraphs. Code blocks and tables are not sentences. */
export function suggestionFor(dimension: string, paragraphs: readonly string[]): Verdict | null {
  const prose = paragraphs.filter((paragraph) => !paragraph.includes("\n"));
  if (!prose.length) return null;
  const { rating, confident, reason } = suggestRating(dimension, prose);
  return { rating, partial: false, basis: "suggested", confident, reason };
}

/** Key findings decide; without them a rating in the heading; without that, the mapper. */
function verdictOf(dimension: Dimension, section: Section, report: Report): Verdict {
  const { stated } = section;
  const keys = dimension.controls
    .filter((control) => control.key)
    .map(({ id }) => section.findings.find((finding) => finding.control === id));
  if (keys.some(Boolean)) {
    const grade = weakestGrade(keys.map(findingGrade));
    const rated = ratedOf(grade);
    if (stated && (stated.rating !== rated.rating || (stated.partial && !rated.partial))) {
      const found = `"${dimension.name}" rated ${gradeLabel(gradeOf(stated)).toLowerCase()}`;
      report(
        stated.line,
        found,
        `${gradeLabel(grade).toLowerCase()}, as its key controls give, or no rating in the heading`,
      );
    }
    return { ...rated, basis: "findings" };
  }
  if (stated && !stated.suggested) return { rating: stated.rating, partial: stated.partial, basis: "stated" };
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

export function resolveDraft(draft: Draft, identity: { slug: string; name: string }, report: Report): Assessment {
  const unknown = Object.fromEntries(Object.values(DETAIL_KEYS).map(([field]) => [field, null]));
  const details = { ...unknown, sources: null, ...draft.details, name: identity.name } as Details;
  const located = <T extends { evidence: Evidence[] }>(owner: T): T => ({
    ...owner,
    evidence: owner.evidence.map((piece) =>
      piece.commit || piece.release ? piece : { ...piece, ...defaultOrigin(details) },
    ),
  });
  const { dimensions } = draft.rubric;
  return {
    slug: identity.slug,
    ...details,
    summary: draft.summary.join("\n\n"),
    unmapped: draft.unmapped,
    dimensions: dimensions.map((dimension) => {
      const section = draft.section(dimension.id);
      return located({
        id: dimension.id,
        ...verdictOf(dimension, section, report),
        text: section.paragraphs.join("\n\n"),
        notes: section.notes,
        label: section.label,
        evidence: section.evidence,
        findings: idsOf(dimension.controls).flatMap((id) =>
          section.findings.filter(({ control }) => control === id).map(located),
        ),
      });
    }),
    riskyDefaults: dimensions.flatMap(({ id }) =>
      draft.riskyDefaults.filter((risk) => risk.dimension === id).map(located),
    ),
  };
}
