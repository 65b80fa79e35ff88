#!/usr/bin/env node
// The package ships its TypeScript as it is, since `bydefault build` hands the same source to Next.
process.env.TSX_DISABLE_CACHE = "1";
const { register } = await import("tsx/esm/api");
register({ tsconfig: false });
await import("../cli/main.ts");
