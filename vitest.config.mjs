import { availableParallelism } from "node:os";
import { defineConfig } from "vitest/config";

export default defineConfig({
  resolve: { alias: { "@": import.meta.dirname } },
  test: {
    include: ["{lib,lab,cli,components}/**/*.test.ts"],
    globalSetup: "testing/compile-cli.ts",
    testTimeout: 60_000,
    hookTimeout: 60_000,
    // The default leaves a core idle, which is half of a small machine.
    maxWorkers: availableParallelism(),
    // Otherwise each file loads the parsers and reads the rubric again, which takes longer than most files' tests.
    isolate: false,
    restoreMocks: true,
    unstubEnvs: true,
    unstubGlobals: true,
  },
});
