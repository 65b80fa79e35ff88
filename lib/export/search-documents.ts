import type { SearchDocument } from "../analysis/search";
import { dimensionOf, findFinding, riskTitle } from "../model/assessment";
import { plainText } from "../model/inline";
import { gradeLabel, gradeOf } from "../model/rating";
import { riskAnchor, routes } from "../model/routes";
import type { Assessment, Catalog, Rubric } from "../model/schema";
import { findStarter, programName } from "../model/starter";

function words(...parts: (string | null)[]): string {
  return parts.flatMap((part) => (part ? plainText(part) : [])).join(" ");
}

function frameworkDocuments(assessment: Assessment, rubric: Rubric): SearchDocument[] {
  const { slug, name } = assessment;
  const within = (
    kind: SearchDocument["kind"],
    title: string,
    status: string,
    text: string,
    place: string,
  ): SearchDocument[] =>
    text ? [{ kind, title, context: `${name} · ${status}`, text, href: routes.framework(slug, place) }] : [];
  return [
    {
      kind: "framework",
      title: name,
      context: "Framework",
      text: words(assessment.summary, ...assessment.unmapped),
      href: routes.framework(slug),
    },
    ...rubric.dimensions.flatMap((dimension) => {
      const assessed = dimensionOf(assessment, dimension.id);
      return [
        ...within(
          "paragraph",
          dimension.name,
          gradeLabel(gradeOf(assessed), assessed.basis === "suggested"),
          words(assessed.text),
          dimension.id,
        ),
        ...dimension.controls.flatMap(({ id, name: title }) => {
          const finding = findFinding(assessment, id);
          return finding
            ? within(
                "finding",
                title,
                gradeLabel(gradeOf(finding)),
                words(finding.note, finding.value, finding.enable),
                id,
              )
            : [];
        }),
      ];
    }),
    ...assessment.riskyDefaults.flatMap((risk) =>
      within("finding", riskTitle(risk), "Risky default", words(risk.effect, risk.fix), riskAnchor(risk.id)),
    ),
  ];
}

function starterDocuments({ slug, name }: Assessment, starters: Catalog["starters"]): SearchDocument[] {
  const starter = findStarter(starters, slug);
  if (!starter) return [];
  const text = `The program that the lab ran with the recommended switches on, to copy or download: ${programName(starter.program)}. ${starter.install}`;
  return [
    {
      kind: "finding",
      title: "Hardened starter",
      context: `${name} · ${starter.version}`,
      text,
      href: routes.starter(slug),
    },
  ];
}

export function searchDocuments({ assessments, rubric, starters = [] }: Catalog): SearchDocument[] {
  const rubricDocuments = rubric.dimensions.flatMap(({ id, name, question, controls }): SearchDocument[] => [
    { kind: "rubric", title: name, context: "Dimension", text: question, href: routes.dimension(id) },
    ...controls.map((control): SearchDocument => ({
      kind: "rubric",
      title: control.name,
      context: `Control · ${control.id}`,
      text: words(control.holds),
      href: `${routes.dimension(id)}#${control.id}`,
    })),
  ]);
  return [
    ...rubricDocuments,
    ...assessments.flatMap((assessment) => [
      ...frameworkDocuments(assessment, rubric),
      ...starterDocuments(assessment, starters),
    ]),
  ];
}
