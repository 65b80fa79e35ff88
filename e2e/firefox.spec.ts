// Playwright drives only its own build of Firefox, or a nightly one. Puppeteer drives a released one.
import { launch } from "puppeteer-core";
import { expect, test } from "@playwright/test";
import { findFirefox } from "../scripts/find-browser";
import { ready, visit } from "./support/test";

const ROUTES = [
  "",
  "choose/?scenario=coding-agent",
  "switch/?from=avocet&to=curlew",
  "frameworks/avocet/harden/",
  "standards/",
  "changes/?f=avocet",
  "import/",
];

test("in Firefox the matrix filters and opens, the search answers, the chart draws and each page starts", async () => {
  const executablePath = findFirefox();
  if (!executablePath) console.log("Skipped the Firefox test: no Firefox was found. FIREFOX_PATH names one.");
  test.skip(!executablePath);

  const browser = await launch({ browser: "firefox", executablePath, defaultViewport: { width: 1440, height: 900 } });
  try {
    const page = await browser.newPage();
    const site = process.env.BASE_PATH_SITE;
    const faults = [];
    page.on("pageerror", ({ message }) => faults.push(message));
    page.on("console", (message) => message.type() === "error" && faults.push(message.text()));
    await page.exposeFunction("refused", (fault) => faults.push(fault));
    await page.evaluateOnNewDocument(() =>
      addEventListener("securitypolicyviolation", (event) => refused(`${event.violatedDirective} ${event.blockedURI}`)),
    );
    const texts = (selector) =>
      page.$$eval(selector, (all) => all.filter((one) => one.checkVisibility()).map((one) => one.textContent));
    const expectText = (selector, text) => expect.poll(async () => (await texts(selector))[0]).toContain(text);

    await visit(page, `${site}compare/?f=avocet,egret&dim=limits`);
    expect(await texts("thead th")).toHaveLength(3);
    const cell = "[data-row=step-cap] td > a";
    const colour = (selector) => page.$eval(selector, (one) => getComputedStyle(one).color);
    expect(await colour(cell)).not.toBe(await colour("body"));
    await page.click(cell);
    await expectText("[data-open]", "The model was called 50 times.");
    await page.type("[aria-label='Filter by text']", "max_laps");
    await expect.poll(() => texts("[data-row]:not(.group-row) th")).toEqual([expect.stringContaining("Step cap")]);

    await page.click("[aria-keyshortcuts]");
    await page.keyboard.type("max_laps");
    await expectText("[role=listbox] a", "Egret Kit");
    await Promise.all([page.waitForFunction(() => location.hash), page.keyboard.press("Enter")]);
    await ready(page);
    await expectText(":target", "20 steps");

    await visit(page, `${site}gaps/`);
    await expectText("g.cursor-pointer", "Avocet AI");

    for (const route of ROUTES) {
      await visit(page, site + route);
      expect(await texts("main h1"), route).toHaveLength(1);
    }
    expect(faults).toEqual([]);
  } finally {
    await browser.close();
  }
});
