import path from "node:path";
import { fileURLToPath } from "node:url";

export const PACKAGE_ROOT = path.resolve(fileURLToPath(import.meta.url), "../..");
export const CONTENT = path.join(PACKAGE_ROOT, "content");
