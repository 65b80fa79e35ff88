import { defineConfig } from "@playwright/test";
import { findBrowser, LAUNCH_ARGUMENTS } from "./scripts/find-browser";

/** These build a site for themselves. */
const OWN_SITES = ["bundled.spec.ts", "package.spec.ts"];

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
    { name: "root", testIgnore: OWN_SITES, use: { site: "ROOT_SITE" } },
    { name: "base-path", testIgnore: OWN_SITES, use: { site: "BASE_PATH_SITE" } },
    { name: "bundled", testMatch: "bundled.spec.ts" },
    { name: "package", testMatch: "package.spec.ts" },
  ],
});
