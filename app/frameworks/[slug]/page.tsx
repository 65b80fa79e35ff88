import type { ReactNode } from "react";
import { FrameworkReport } from "@/components/report/framework-report";
import { siteCatalog } from "@/lib/catalog";
import { findHistory } from "@/lib/model/history";
import { findStarter } from "@/lib/model/starter";
import { frameworkOf, frameworkParams, type FrameworkRoute } from "./framework";

export const generateStaticParams = frameworkParams;

export default async function Page(route: FrameworkRoute): Promise<ReactNode> {
  const assessment = await frameworkOf(route);
  const { rubric, starters, histories } = siteCatalog();
  return (
    <FrameworkReport
      assessment={assessment}
      rubric={rubric}
      history={findHistory(histories, assessment.slug)}
      hasStarter={Boolean(findStarter(starters, assessment.slug))}
    />
  );
}
