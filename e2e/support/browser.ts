import { chromium } from "@playwright/test";
import { findBrowser, LAUNCH_ARGUMENTS } from "../../scripts/find-browser";

const SWITCH = "--disable-features=";

/** Even a headless Chromium renders its address bar's pop-ups for each new context, at a third of a short test's cost. */
const POP_UPS = ["WebUIOmniboxPopup", "WebUIOmniboxAimPopup"];

/** Complete only in a worker, which reads the configuration again after the set-up. */
export function browserArguments() {
  const features = process.env.DISABLED_FEATURES;
  return features ? [...LAUNCH_ARGUMENTS, SWITCH + features] : LAUNCH_ARGUMENTS;
}

/** Chromium heeds only the last such switch, so ours must repeat Playwright's list, which only a launch shows. */
export default async function setUp() {
  const browser = await chromium.launchServer({
    executablePath: findBrowser(),
    args: LAUNCH_ARGUMENTS,
    host: "127.0.0.1",
  });
  const theirs = browser.process().spawnargs.filter((argument) => argument.startsWith(SWITCH));
  await browser.close();
  process.env.DISABLED_FEATURES = [...theirs.map((argument) => argument.slice(SWITCH.length)), ...POP_UPS].join();
}
