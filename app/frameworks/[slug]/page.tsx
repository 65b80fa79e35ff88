import type { ReactNode } from "react";
import { FrameworkReport } from "@/components/report/framework-report";
import { siteCatalog } from "@/lib/catalog";
import { findStarter } from "@/lib/model/starter";
import { frameworkOf, frameworkParams, type FrameworkRoute } from "./framework";

export const generateStaticParams = frameworkParams;

export default async function Page(route: FrameworkRoute): Promise<ReactNode> {
  const assessment = await frameworkOf(route);
  const { rubric, starters } = siteCatalog();
  return (
    <FrameworkReport
      assessment={assessment}
      rubric={rubric}
      hasStarter={Boolean(findStarter(starters, assessment.slug))}
    />
  );
}
