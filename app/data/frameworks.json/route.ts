import { siteCatalog } from "@/lib/catalog";
import { frameworksJson } from "@/lib/export/json";

export const dynamic = "force-static";

export async function GET(): Promise<Response> {
  return new Response(frameworksJson(siteCatalog().assessments), { headers: { "content-type": "application/json" } });
}
