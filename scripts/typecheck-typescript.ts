/** TypeScript on the lab's programs. Their frameworks are installed only by the lab, so those names have no types here. */
import path from "node:path";
import ts from "typescript";
import { LAB } from "../lab/folder";
import { frameworkSlugs, readFramework, sourcesOf } from "../lab/framework";

const MODULE_NOT_FOUND = 2307;

const frameworks = frameworkSlugs()
  .map((slug) => readFramework(slug))
  .filter(({ ecosystem }) => ecosystem.extension === ".ts");

const program = ts.createProgram(
  frameworks.flatMap(sourcesOf).map((file) => path.join(LAB, file)),
  {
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
    rootDirs: frameworks.flatMap(({ folder, ecosystem }) => [path.join(LAB, ecosystem.application), folder]),
  },
);

const problems = ts.getPreEmitDiagnostics(program).filter(({ code }) => code !== MODULE_NOT_FOUND);
process.stderr.write(ts.formatDiagnostics(problems, ts.createCompilerHost({})));
if (problems.length) process.exitCode = 1;
