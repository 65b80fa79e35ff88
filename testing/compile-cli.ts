// Compiles the command line once for all the tests that run it. Loading it through tsx takes two thirds of a short run.
import { mkdirSync, mkdtempSync, readFileSync, rmSync } from "node:fs";
import { createRequire } from "node:module";
import path from "node:path";
import { pathToFileURL } from "node:url";
import { ROOT } from "./samples";

/** The same compiler that tsx uses. */
const { build } = createRequire(createRequire(import.meta.url).resolve("tsx"))("esbuild");

/** Modules find the content and the lab's files from their own place. */
const keepPlaces = {
  name: "keep-places",
  setup: (compiler) =>
    compiler.onLoad({ filter: /\.ts$/ }, ({ path: file }) => ({
      loader: "ts",
      contents: readFileSync(file, "utf8")
        .replaceAll("import.meta.url", JSON.stringify(pathToFileURL(file)))
        .replaceAll("import.meta.dirname", JSON.stringify(path.dirname(file))),
    })),
};

export default async function setUp(project) {
  // From here the dependencies resolve as they do from the source.
  const cache = path.join(ROOT, "node_modules/.cache");
  mkdirSync(cache, { recursive: true });
  const folder = mkdtempSync(path.join(cache, "cli-"));
  // esbuild prints its errors, which should fail only the tests that run a command.
  const compile = () =>
    build({
      entryPoints: [path.join(ROOT, "cli/main.ts")],
      outdir: folder,
      outExtension: { ".js": ".mjs" },
      bundle: true,
      splitting: true,
      format: "esm",
      platform: "node",
      packages: "external",
      tsconfigRaw: {},
      plugins: [keepPlaces],
    }).catch(() => rmSync(path.join(folder, "main.mjs"), { force: true }));
  await compile();
  project.onTestsRerun(compile);
  project.provide("cli", path.join(folder, "main.mjs"));
  return () => rmSync(folder, { recursive: true });
}
