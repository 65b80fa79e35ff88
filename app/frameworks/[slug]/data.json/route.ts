import { frameworksJson } from "@/lib/export/json";
import { frameworkOf, frameworkParams, type FrameworkRoute } from "../framework";

export const dynamic = "force-static";
export const generateStaticParams = frameworkParams;

export async function GET(_request: Request, route: FrameworkRoute): Promise<Response> {
  return new Response(frameworksJson([await frameworkOf(route)]), { headers: { "content-type": "application/json" } });
}
