import { notFound } from "next/navigation";
import { siteCatalog } from "@/lib/catalog";
import { FRAMEWORK_FILES } from "@/lib/export/framework-files";
import { findHistory } from "@/lib/model/history";
import { frameworkOf, frameworkParams } from "../framework";

export const dynamic = "force-static";

// Next gives each worker one stretch of this list. As a route of their own, all the PDFs would fall to one worker.
export function generateStaticParams(): { slug: string; file: string }[] {
  return FRAMEWORK_FILES.flatMap(({ name }) => frameworkParams().map(({ slug }) => ({ slug, file: name })));
}

export async function GET(
  _request: Request,
  route: { params: Promise<{ slug: string; file: string }> },
): Promise<Response> {
  const { slug, file } = await route.params;
  const { type, make } = FRAMEWORK_FILES.find(({ name }) => name === file) ?? notFound();
  const { rubric, histories } = siteCatalog();
  return new Response(await make(await frameworkOf(route), rubric, findHistory(histories, slug)), {
    headers: { "content-type": type },
  });
}
