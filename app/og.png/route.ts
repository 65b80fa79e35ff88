import { siteCatalog } from "@/lib/catalog";
import { sitePreview } from "@/lib/export/pdf/preview";

export const dynamic = "force-static";

export async function GET(): Promise<Response> {
  return new Response(await sitePreview(siteCatalog()), { headers: { "content-type": "image/png" } });
}
