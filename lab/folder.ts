import path from "node:path";
import { fileURLToPath } from "node:url";

export const LAB = path.dirname(fileURLToPath(import.meta.url));
