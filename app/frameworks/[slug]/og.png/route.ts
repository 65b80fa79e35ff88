import { siteCatalog } from "@/lib/catalog";
import { frameworkPreview } from "@/lib/export/pdf/preview";
import { frameworkOf, frameworkParams, type FrameworkRoute } from "../framework";

export const dynamic = "force-static";
export const generateStaticParams = frameworkParams;

export async function GET(_request: Request, route: FrameworkRoute): Promise<Response> {
  return new Response(await frameworkPreview(await frameworkOf(route), siteCatalog().rubric), {
    headers: { "content-type": "image/png" },
  });
}
