import { availableParallelism } from "node:os";

process.env.NEXT_TELEMETRY_DISABLED = "1";

/** @type {import("next").NextConfig} */
const config = {
  // In development an export would refuse a framework that was added since the server started.
  output: process.env.NODE_ENV === "development" ? undefined : "export",
  // Every page is then a folder with an index.html, which any file server can serve.
  trailingSlash: true,
  basePath: process.env.NEXT_PUBLIC_BASE_PATH ?? "",
  // Native modules cannot be bundled.
  serverExternalPackages: ["@myriaddreamin/typst-ts-node-compiler", "sharp", "fontkit"],
  // `npm test` checks the types. Doing it again would add ten seconds to every user's build.
  typescript: { ignoreBuildErrors: true },
  // A build runs in a work folder whose dependencies are links, and the root must contain both ends of them.
  turbopack: { root: process.env.BYDEFAULT_TURBOPACK_ROOT ?? import.meta.dirname },
  // The default is random, which would change every page on every build.
  generateBuildId: () => "site",
  // Each page is rendered once, so keeping it in memory gains nothing.
  cacheMaxMemorySize: 0,
  devIndicators: false,
  // Otherwise `npm run dev` writes an AGENTS.md into the checkout.
  agentRules: false,
  experimental: {
    // The default leaves a core idle, which is half of a small machine. More workers cost half a gigabyte each.
    cpus: Math.min(2, availableParallelism()),
    // Nothing waits on a network, so rendering several pages at once would only hold more of them in memory.
    staticGenerationMaxConcurrency: 1,
    turbopackSourceMaps: process.env.NODE_ENV === "development",
  },
};

export default config;
