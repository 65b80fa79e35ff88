import { readFileSync } from "node:fs";
import path from "node:path";
import { fileURLToPath } from "node:url";

export const PACKAGE_ROOT = path.resolve(fileURLToPath(import.meta.url), "../..");
export const CONTENT = path.join(PACKAGE_ROOT, "content");
export const { version: VERSION } = JSON.parse(readFileSync(path.join(PACKAGE_ROOT, "package.json"), "utf8")) as {
  version: string;
};
export const USUAL_PORT = 3000;
