/** TypeScript on the lab's programs. Their frameworks are installed only by the lab, so those names have no types here. */
import { readdirSync } from "node:fs";
import path from "node:path";
import ts from "typescript";
import { LAB } from "../lab/folder";
import { frameworkSlugs, readFramework } from "../lab/framework";

const MODULE_NOT_FOUND = 2307;

const frameworks = frameworkSlugs()
  .map((slug) => readFramework(slug))
  .filter(({ ecosystem }) => ecosystem.extension === ".ts");

const files = frameworks
  .flatMap(({ folder, ecosystem }) => [path.join(LAB, ecosystem.application), folder])
  .flatMap((folder) =>
    readdirSync(folder, { recursive: true, encoding: "utf8" }).map((name) => path.join(folder, name)),
  )
  .filter((file) => file.endsWith(".ts"));

const program = ts.createProgram(files, {
  target: ts.ScriptTarget.ESNext,
  module: ts.ModuleKind.Preserve,
  strict: true,
  noImplicitAny: false,
  noEmit: true,
  allowImportingTsExtensions: true,
  erasableSyntaxOnly: true,
  skipLibCheck: true,
  types: ["node"],
  // A program runs beside the application's files.
  rootDirs: [...new Set(files.map((file) => path.dirname(file)))],
});

const problems = ts.getPreEmitDiagnostics(program).filter(({ code }) => code !== MODULE_NOT_FOUND);
process.stderr.write(ts.formatDiagnostics(problems, ts.createCompilerHost({})));
if (problems.length) process.exitCode = 1;
