import { count } from "../../lib/model/wording";
import { parseBasePath } from "../options";
import { buildSite, type SiteOptions } from "../site/build-site";
import { checkDestination, publish } from "../site/publish";
import { readSources, type SourceOptions } from "../sources";
import { print, tell } from "../terminal";

export async function run(folders: string[], options: SourceOptions & SiteOptions & { out: string }): Promise<void> {
  const sitePath = parseBasePath(options.siteUrl?.pathname ?? "");
  const basePath = options.basePath ?? sitePath;
  if (sitePath && sitePath !== basePath)
    throw new Error(
      `--site-url ends in ${sitePath}, but --base-path is ${basePath || "/"}. Give the same path, or only one.`,
    );
  checkDestination(options.out);
  const catalog = readSources(folders, options);
  await publish(await buildSite(catalog, { ...options, basePath }), options.out);
  if (!options.siteUrl)
    tell(
      "Without --site-url there is no sitemap, the feed's links are relative, and chat programs may show no preview image.",
    );
  print(`Wrote a site of ${count(catalog.assessments.length, "framework")} to ${options.out}`);
}
