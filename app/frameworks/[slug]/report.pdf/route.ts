import { siteCatalog } from "@/lib/catalog";
import { reportPdf } from "@/lib/export/pdf/report";
import { frameworkOf, frameworkParams, type FrameworkRoute } from "../framework";

export const dynamic = "force-static";
export const generateStaticParams = frameworkParams;

export async function GET(_request: Request, route: FrameworkRoute): Promise<Response> {
  return new Response(reportPdf(await frameworkOf(route), siteCatalog().rubric), {
    headers: { "content-type": "application/pdf" },
  });
}
