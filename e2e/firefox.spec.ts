import { readFileSync } from "node:fs";
import { expect, test } from "@playwright/test";
import { findFirefox } from "../scripts/find-browser";
import { ready, visit } from "./support/test";

const executablePath = findFirefox();

test.use({ browserName: "firefox", channel: "moz-firefox", launchOptions: { executablePath } });

test.beforeAll(() => {
  if (!executablePath) console.log("Skipped the Firefox test: no Firefox was found. FIREFOX_PATH names one.");
  test.skip(!executablePath, "No Firefox was found.");
});

test("in Firefox the matrix filters and opens, the search answers, the chart draws and an export is saved", async ({
  page,
}) => {
  const errors = [];
  page.on("pageerror", ({ message }) => errors.push(message));
  page.on("console", (message) => message.type() === "error" && errors.push(message.text()));
  const site = process.env.BASE_PATH_SITE;

  await visit(page, `${site}compare/?f=avocet,dunlin&dim=limits`);
  await expect(page.getByRole("columnheader")).toHaveCount(3);
  const cell = page
    .getByRole("row", { name: /^Step cap/ })
    .getByRole("cell")
    .first();
  await expect(cell).not.toHaveCSS("background-color", "rgba(0, 0, 0, 0)");
  await cell.click();
  await expect(page.getByRole("region", { name: "Avocet AI: Step cap" })).toContainText("UsageLimitExceeded");

  await page.getByRole("button", { name: "Export", exact: true }).click();
  const [download] = await Promise.all([
    page.waitForEvent("download"),
    page.getByRole("button", { name: "Download CSV" }).click(),
  ]);
  expect(readFileSync(await download.path(), "utf8")).toContain("50 requests");

  await page.keyboard.press("/");
  await page.keyboard.type("max_laps");
  await expect(page.getByRole("listbox").getByRole("option").first()).toContainText("Egret Kit");
  await page.keyboard.press("Enter");
  await expect(page.locator(":target")).toContainText("20 steps");
  await ready(page);

  await visit(page, `${site}gaps/`);
  await expect(page.locator("g.cursor-pointer").first()).toBeVisible();

  for (const route of [
    "",
    "choose/?scenario=coding-agent",
    "switch/?from=avocet&to=curlew",
    "frameworks/avocet/harden/",
    "import/",
  ]) {
    await visit(page, site + route);
    await expect(page.getByRole("heading", { level: 1 })).toBeVisible();
  }
  expect(errors).toEqual([]);
});
