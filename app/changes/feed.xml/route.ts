import { href } from "@/components/site/address";
import { siteCatalog } from "@/lib/catalog";
import { changesFeed } from "@/lib/export/feed";

export const dynamic = "force-static";

export async function GET(): Promise<Response> {
  const feed = changesFeed(siteCatalog(), (process.env.BYDEFAULT_ORIGIN ?? "") + href(""));
  return new Response(feed, { headers: { "content-type": "application/atom+xml; charset=utf-8" } });
}
