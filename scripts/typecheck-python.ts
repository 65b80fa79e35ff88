/** Pyright on the lab's programs. Their frameworks are installed only by the lab, so those names have no types here. */
import { spawnSync } from "node:child_process";
import { mkdirSync, writeFileSync } from "node:fs";
import { createRequire } from "node:module";
import path from "node:path";
import { LAB } from "../lab/folder";
import { frameworkSlugs, readFramework } from "../lab/framework";

const folder = path.resolve("node_modules/.cache/pyright");
const fromConfig = (place: string): string => path.relative(folder, place);

const config = {
  include: [fromConfig(LAB)],
  pythonVersion: "3.11",
  typeCheckingMode: "standard",
  reportMissingImports: "none",
  reportMissingModuleSource: "none",
  // Under a decorator without a type, a function seems to be a bare one.
  reportFunctionMemberAccess: "none",
  // Each folder is a root, or Pyright would take one that has its framework's name for the framework.
  executionEnvironments: frameworkSlugs()
    .map((slug) => readFramework(slug))
    .map(({ folder: root, ecosystem }) => ({
      root: fromConfig(root),
      extraPaths: [fromConfig(path.join(LAB, ecosystem.application))],
    })),
};

mkdirSync(folder, { recursive: true });
writeFileSync(path.join(folder, "pyrightconfig.json"), JSON.stringify(config));
const pyright = createRequire(import.meta.url).resolve("pyright/index.js");
process.exitCode = spawnSync(process.execPath, [pyright, "--project", folder], { stdio: "inherit" }).status ?? 1;
