import { siteCatalog } from "@/lib/catalog";
import { rubricJson } from "@/lib/export/json";

export const dynamic = "force-static";

export async function GET(): Promise<Response> {
  return new Response(rubricJson(siteCatalog()), { headers: { "content-type": "application/json" } });
}
