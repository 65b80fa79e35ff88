import type { AddressInfo } from "node:net";
import { USUAL_PORT } from "../package";
import { buildSite, type SiteOptions } from "../site/build-site";
import { serveSite } from "../site/server";
import { readSources, type SourceOptions } from "../sources";
import { print } from "../terminal";

export async function run(folders: string[], options: SourceOptions & SiteOptions & { port?: number }): Promise<void> {
  const { port, basePath = "" } = options;
  const site = await buildSite(readSources(folders, options), options);
  const server = await serveSite(site, basePath, port ?? USUAL_PORT).catch((error: NodeJS.ErrnoException) => {
    if (error.code !== "EADDRINUSE") throw error;
    if (port !== undefined) throw new Error(`Port ${port} is in use. Give another with --port, or leave it out.`);
    return serveSite(site, basePath, 0);
  });
  print(`ByDefault is at http://localhost:${(server.address() as AddressInfo).port}${basePath}/ (Ctrl-C stops it)`);
}
