import { defineConfig } from "@playwright/test";
import { browserArguments } from "./e2e/support/browser";
import { findBrowser } from "./scripts/find-browser";

/** These have a site or a browser to themselves. */
const APART = ["bundled.spec.ts", "package.spec.ts", "firefox.spec.ts"];

export default defineConfig({
  testDir: "e2e",
  globalSetup: ["./e2e/support/browser.ts", "./e2e/support/sites.ts"],
  fullyParallel: true,
  forbidOnly: true,
  // One more than a small machine's cores, since a test spends part of its time waiting.
  workers: 3,
  timeout: 120_000,
  expect: { timeout: 15_000 },
  reporter: "list",
  use: {
    viewport: { width: 1440, height: 900 },
    launchOptions: { executablePath: findBrowser(), args: browserArguments() },
  },
  projects: [
    // These two are long and cannot be shared among workers, so they start first.
    { name: "bundled", testMatch: "bundled.spec.ts" },
    { name: "package", testMatch: "package.spec.ts" },
    { name: "firefox", testMatch: "firefox.spec.ts" },
    // The base path is the harder case. The first two are served at the root.
    { name: "base-path", testIgnore: APART },
  ],
});
