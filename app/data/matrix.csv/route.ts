import { siteCatalog } from "@/lib/catalog";
import { csvTable } from "@/lib/export/csv";
import { matrixTable } from "@/lib/export/matrix";

export const dynamic = "force-static";

export async function GET(): Promise<Response> {
  return new Response(csvTable(matrixTable(siteCatalog())), { headers: { "content-type": "text/csv; charset=utf-8" } });
}
