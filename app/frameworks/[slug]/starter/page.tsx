import { notFound } from "next/navigation";
import type { ReactNode } from "react";
import { StarterPage } from "@/components/starter/starter-page";
import { siteCatalog } from "@/lib/catalog";
import { findStarter } from "@/lib/model/starter";
import { frameworkOf, type FrameworkRoute } from "../framework";

export function generateStaticParams(): { slug: string }[] {
  return siteCatalog().starters.map(({ slug }) => ({ slug }));
}

export default async function Page(route: FrameworkRoute): Promise<ReactNode> {
  const assessment = await frameworkOf(route);
  const { starters, rubric } = siteCatalog();
  const starter = findStarter(starters, assessment.slug) ?? notFound();
  return <StarterPage assessment={assessment} starter={starter} rubric={rubric} />;
}
