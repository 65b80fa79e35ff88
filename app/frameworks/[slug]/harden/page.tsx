import type { ReactNode } from "react";
import { PlanPage } from "@/components/harden/plan-page";
import { siteCatalog } from "@/lib/catalog";
import { frameworkOf, frameworkParams, type FrameworkRoute } from "../framework";

export const generateStaticParams = frameworkParams;

export default async function Page(route: FrameworkRoute): Promise<ReactNode> {
  return <PlanPage assessment={await frameworkOf(route)} catalog={siteCatalog()} />;
}
