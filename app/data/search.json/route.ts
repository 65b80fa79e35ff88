import { siteCatalog } from "@/lib/catalog";
import { searchDocuments } from "@/lib/export/search-documents";

export const dynamic = "force-static";

export async function GET(): Promise<Response> {
  return Response.json(searchDocuments(siteCatalog()));
}
