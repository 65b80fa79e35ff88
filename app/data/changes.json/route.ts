import { siteCatalog } from "@/lib/catalog";
import { changesJson } from "@/lib/export/json";

export const dynamic = "force-static";

export async function GET(): Promise<Response> {
  return new Response(changesJson(siteCatalog().histories), { headers: { "content-type": "application/json" } });
}
