import { CHANGES_DESCRIPTION, CHANGES_TITLE } from "../analysis/change-list";
import type { SearchDocument } from "../analysis/search";
import { inDimension, inFinding, inRisk, type Searchable } from "../analysis/searchable";
import { dimensionOf, findFinding, riskTitle } from "../model/assessment";
import { plainText } from "../model/inline";
import { gradeLabel, gradeOf } from "../model/rating";
import { riskAnchor, routes } from "../model/routes";
import { idsOf } from "../model/rubric";
import type { Assessment, Catalog, Rubric } from "../model/schema";
import { describeReach, requirementsFor } from "../model/standard";
import { findStarter, programName } from "../model/starter";

function words(...parts: string[]): string {
  return parts.filter(Boolean).map(plainText).join(" ");
}

function frameworkDocuments(assessment: Assessment, rubric: Rubric): SearchDocument[] {
  const { slug, name } = assessment;
  const within = (
    kind: SearchDocument["kind"],
    title: string,
    status: string,
    { words: parts, symbols }: Searchable,
    place: string,
  ): SearchDocument[] => {
    const text = words(...parts);
    const href = routes.framework(slug, place);
    return text || symbols.length ? [{ kind, title, context: `${name} · ${status}`, text, symbols, href }] : [];
  };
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
          inDimension(assessed),
          dimension.id,
        ),
        ...dimension.controls.flatMap(({ id, name: title }) => {
          const finding = findFinding(assessment, id);
          return finding ? within("finding", title, gradeLabel(gradeOf(finding)), inFinding(finding), id) : [];
        }),
      ];
    }),
    ...assessment.riskyDefaults.flatMap((risk) =>
      within("finding", riskTitle(risk), "Risky default", inRisk(risk), riskAnchor(risk.id)),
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

function changeDocuments({ slug, name }: Assessment, histories: Catalog["histories"]): SearchDocument[] {
  if (!histories.some((history) => history.slug === slug)) return [];
  const href = routes.changes({ f: slug });
  return [{ kind: "finding", title: CHANGES_TITLE, context: `${name} · History`, text: CHANGES_DESCRIPTION, href }];
}

export function searchDocuments({ assessments, rubric, starters = [], histories = [] }: Catalog): SearchDocument[] {
  const rubricDocuments = rubric.dimensions.flatMap(({ id, name, question, controls }): SearchDocument[] => [
    { kind: "rubric", title: name, context: "Dimension", text: question, href: routes.dimension(id) },
    ...controls.map((control): SearchDocument => ({
      kind: "rubric",
      title: control.name,
      context: `Control · ${control.id}`,
      text: words(control.holds, idsOf(requirementsFor([control.id], rubric.standards)).join(", ")),
      href: `${routes.dimension(id)}#${control.id}`,
    })),
  ]);
  const requirementDocuments = rubric.standards.flatMap(({ short, requirements }) =>
    requirements.map((requirement): SearchDocument => ({
      kind: "rubric",
      title: `${requirement.id} ${requirement.name}`,
      context: `${short} · ${describeReach(requirement)}`,
      text: words(requirement.asks),
      href: routes.requirement(requirement.id),
    })),
  );
  return [
    ...rubricDocuments,
    ...requirementDocuments,
    {
      kind: "rubric",
      title: CHANGES_TITLE,
      context: "History, with an Atom feed",
      text: CHANGES_DESCRIPTION,
      href: routes.changes(),
    },
    ...assessments.flatMap((assessment) => [
      ...frameworkDocuments(assessment, rubric),
      ...starterDocuments(assessment, starters),
      ...changeDocuments(assessment, histories),
    ]),
  ];
}
