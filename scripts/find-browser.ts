import { existsSync } from "node:fs";
import path from "node:path";
import { chromium } from "@playwright/test";

const COMMANDS = ["chromium", "chromium-browser", "google-chrome-stable", "google-chrome"];
const APPLICATIONS = [
  "/Applications/Google Chrome.app/Contents/MacOS/Google Chrome",
  "/Applications/Chromium.app/Contents/MacOS/Chromium",
  "C:\\Program Files\\Google\\Chrome\\Application\\chrome.exe",
];

export function onPath(command: string): string | undefined {
  return (process.env.PATH ?? "")
    .split(path.delimiter)
    .map((folder) => path.join(folder, command))
    .find(existsSync);
}

/** By its path, because Playwright's channels do not find a distribution's Chromium. */
export function findBrowser(): string | undefined {
  return [process.env.CHROME_PATH, ...COMMANDS.map(onPath), ...APPLICATIONS, chromium.executablePath()].find(
    (file) => file && existsSync(file),
  );
}

/** For the smoke test, which is skipped without one. */
export function findFirefox(): string | undefined {
  return [
    process.env.FIREFOX_PATH,
    ...["firefox-esr", "firefox"].map(onPath),
    "/Applications/Firefox.app/Contents/MacOS/firefox",
    "C:\\Program Files\\Mozilla Firefox\\firefox.exe",
  ].find((file) => file && existsSync(file));
}

/** Nothing here needs the network. */
export const LAUNCH_ARGUMENTS = ["--disable-quic", "--disable-background-networking", "--disable-component-update"];
