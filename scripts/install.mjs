// Installs the dependencies unless they are up to date. Plain JavaScript, since it runs before there are any.
import { spawnSync } from "node:child_process";
import { statSync } from "node:fs";

/** @type {(file: string) => number} */
const changed = (file) => statSync(file, { throwIfNoEntry: false })?.mtimeMs ?? 0;

if (changed("node_modules/.package-lock.json") < changed("package-lock.json")) {
  console.log("Installing dependencies…");
  process.exitCode =
    spawnSync("npm ci --include=dev --no-audit --no-fund", { shell: true, stdio: "inherit" }).status ?? 1;
}
