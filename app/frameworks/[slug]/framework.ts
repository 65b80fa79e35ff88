import { notFound } from "next/navigation";
import { siteCatalog } from "@/lib/catalog";
import type { Assessment } from "@/lib/model/schema";

export interface FrameworkRoute {
  params: Promise<{ slug: string }>;
}

export function frameworkParams(): { slug: string }[] {
  return siteCatalog().assessments.map(({ slug }) => ({ slug }));
}

export async function frameworkOf({ params }: FrameworkRoute): Promise<Assessment> {
  const { slug } = await params;
  return siteCatalog().assessments.find((assessment) => assessment.slug === slug) ?? notFound();
}
