import { defineConfig } from "vitest/config";

export default defineConfig({
  resolve: { alias: { "@": import.meta.dirname } },
  test: { include: ["{lib,lab,cli,components}/**/*.test.ts"], testTimeout: 60_000, hookTimeout: 60_000 },
});
