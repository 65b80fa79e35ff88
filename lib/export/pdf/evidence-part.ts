/** The report's last appendix: what each rating and risky default rests on. */
import { dimensionOf, findFinding, riskTitle } from "../../model/assessment";
import { evidenceOrigin, evidencePlace, evidenceUrl } from "../../model/evidence";
import { outcomeFacts } from "../../model/facts";
import { probeCommand } from "../../model/observation";
import type { Assessment, Evidence, Finding, Rubric } from "../../model/schema";
import { byWhom, SUPPORT_WORDS } from "../../model/support";
import { rich, run, type Run } from "./rich-text";

interface Subject {
  id: string | null;
  name: string;
  evidence: Evidence[];
  finding?: Finding;
}

function subjectsOf(assessment: Assessment, { id, controls }: Rubric["dimensions"][number]): Subject[] {
  const { evidence } = dimensionOf(assessment, id);
  return [
    ...(evidence.length ? [{ id: null, name: "The dimension", evidence }] : []),
    ...controls.flatMap(({ id, name }) => {
      const finding = findFinding(assessment, id);
      const claims = finding && (finding.rating !== "not-assessed" || finding.evidence.length || finding.observed);
      return claims ? [{ id, name, evidence: finding.evidence, finding }] : [];
    }),
    ...assessment.riskyDefaults
      .filter(({ dimension }) => dimension === id)
      .map((risk) => ({ id: null, name: `Risky default: ${riskTitle(risk)}`, evidence: risk.evidence })),
  ];
}

/** When and where most of the checked evidence was read. It is said once, and only the exceptions are marked. */
function usualOrigin(evidence: readonly Evidence[], assessment: Assessment): string | null {
  const amounts = new Map<string, number>();
  for (const piece of evidence.filter(({ checked }) => checked)) {
    const origin = evidenceOrigin(piece, assessment);
    amounts.set(origin, (amounts.get(origin) ?? 0) + 1);
  }
  return [...amounts].sort((a, b) => b[1] - a[1])[0]?.[0] ?? null;
}

function evidenceLine(piece: Evidence, assessment: Assessment, usual: string | null): Run[] {
  const origin = evidenceOrigin(piece, assessment);
  const remarks = [piece.about, (!piece.checked || origin !== usual) && origin].filter(Boolean);
  return [
    ...(piece.checked ? [] : [run("strong", `${SUPPORT_WORDS.cited}: `)]),
    ...("search" in piece ? [run("text", "No match for "), run("code", piece.search), run("text", " in ")] : []),
    run("link", evidencePlace(piece), evidenceUrl(piece, assessment)),
    ...("symbol" in piece && piece.symbol ? [run("text", " "), run("code", piece.symbol)] : []),
    ...rich(remarks.map((remark) => ` · ${remark}`).join("")),
  ];
}

export function evidencePart(assessment: Assessment, rubric: Rubric): object {
  const groups = rubric.dimensions
    .map((dimension) => ({ name: dimension.name, subjects: subjectsOf(assessment, dimension) }))
    .filter(({ subjects }) => subjects.length);
  const subjects = groups.flatMap((group) => group.subjects);
  const usual = usualOrigin(
    subjects.flatMap(({ evidence }) => evidence),
    assessment,
  );
  const version = subjects.find(({ finding }) => finding?.observed)?.finding?.observed?.version;
  const intro = [
    usual && `Unless a line says otherwise, it was checked in the source${byWhom(assessment)}, ${usual}.`,
    version &&
      `“As shipped” and “Hardened” were seen in a run of ${version}; \`${probeCommand(assessment.slug, "ID")}\` repeats one.`,
  ];
  return {
    intro: rich(intro.filter(Boolean).join(" ")),
    groups: groups.map(({ name, subjects }) => ({
      name,
      entries: subjects.map(({ id, name, evidence, finding }) => ({
        id,
        name: rich(name),
        runs: outcomeFacts(finding?.observed ?? null).map(({ label, text }) => rich(`${label}: ${text}`)),
        lines: evidence.length
          ? evidence.map((piece) => evidenceLine(piece, assessment, usual))
          : [rich(SUPPORT_WORDS.none)],
      })),
    })),
  };
}
