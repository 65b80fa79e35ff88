import { defineConfig } from "@playwright/test";
import { findBrowser, LAUNCH_ARGUMENTS } from "./scripts/find-browser";

/** These have a site or a browser to themselves. */
const APART = ["bundled.spec.ts", "package.spec.ts", "firefox.spec.ts"];
/** These run under the base path alone, which is the harder case. */
const ONCE = ["changes.spec.ts", "gaps.spec.ts", "offline.spec.ts", "search.spec.ts", "version.spec.ts"];

export default defineConfig({
  testDir: "e2e",
  globalSetup: "./e2e/support/sites.ts",
  fullyParallel: true,
  forbidOnly: true,
  workers: 2,
  timeout: 120_000,
  expect: { timeout: 15_000 },
  reporter: "list",
  use: {
    viewport: { width: 1440, height: 900 },
    launchOptions: { executablePath: findBrowser(), args: LAUNCH_ARGUMENTS },
  },
  projects: [
    { name: "root", testIgnore: [...APART, ...ONCE], use: { site: "ROOT_SITE" } },
    { name: "base-path", testIgnore: APART, use: { site: "BASE_PATH_SITE" } },
    { name: "bundled", testMatch: "bundled.spec.ts" },
    { name: "package", testMatch: "package.spec.ts" },
    { name: "firefox", testMatch: "firefox.spec.ts" },
  ],
});
