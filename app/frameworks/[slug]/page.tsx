import type { ReactNode } from "react";
import { FrameworkReport } from "@/components/report/framework-report";
import { siteCatalog } from "@/lib/catalog";
import { frameworkOf, frameworkParams, type FrameworkRoute } from "./framework";

export const generateStaticParams = frameworkParams;

export default async function Page(route: FrameworkRoute): Promise<ReactNode> {
  return <FrameworkReport assessment={await frameworkOf(route)} rubric={siteCatalog().rubric} />;
}
