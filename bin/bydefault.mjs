#!/usr/bin/env node
import { readFileSync } from "node:fs";
import satisfies from "semver/functions/satisfies.js";

// npm only warns about `engines`, and an older Node fails much later, deep inside a dependency.
const { engines } = JSON.parse(readFileSync(new URL("../package.json", import.meta.url), "utf8"));
if (!satisfies(process.version, engines.node, { includePrerelease: true })) {
  console.error(`ByDefault needs Node ${engines.node.replaceAll("||", "or")}, and this is ${process.version}.`);
  process.exit(1);
}

// The package ships its TypeScript as it is, since `bydefault build` hands the same source to Next.
process.env.TSX_DISABLE_CACHE = "1";
const { register } = await import("tsx/esm/api");
register({ tsconfig: false });
await import("../cli/main.ts");
