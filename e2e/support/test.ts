import { readFileSync } from "node:fs";
import { createRequire } from "node:module";
import { test as base, expect } from "@playwright/test";

export { expect };

const AXE = createRequire(createRequire(import.meta.url).resolve("@axe-core/playwright")).resolve(
  "axe-core/axe.min.js",
);

function watch(context, faults) {
  context.on("weberror", (error) => faults.push(error.error().message));
  context.on("console", (message) => message.type() === "error" && faults.push(message.text()));
  context.on(
    "response",
    (response) => response.status() >= 400 && faults.push(`${response.status()} ${response.url()}`),
  );
  context.on(
    "request",
    (request) =>
      !/^(blob:)?http:\/\/127\.0\.0\.1:/.test(request.url()) && faults.push(`Outside request: ${request.url()}`),
  );
}

/** Every test fails on a console error, a failed response or an outside request. Addresses are relative to the site. */
export const test = base.extend({
  baseURL: ({}, provide) => provide(process.env.BASE_PATH_SITE),
  permissions: ["clipboard-read", "clipboard-write"],
  faults: [
    async ({ context }, provide) => {
      const faults = [];
      watch(context, faults);
      await provide(faults);
      expect(faults).toEqual([]);
    },
    { auto: true },
  ],
  /** Copies the page's link, and opens it in a browser that has never seen the site. */
  reopen: async ({ page, browser, faults }, provide) => {
    const context = await browser.newContext();
    watch(context, faults);
    await provide(async () => {
      const link = await copied(page, () => page.getByRole("button", { name: "Copy link" }).click());
      const fresh = await context.newPage();
      await visit(fresh, link);
      return fresh;
    });
    await context.close();
  },
});

/** Waits until React has taken the page over, and its details have arrived. */
export async function ready(page) {
  await page.waitForFunction(
    () => history.state?.__NA && !document.querySelector("[data-pending], [data-opening], [aria-busy=true]"),
  );
}

export async function visit(page, address) {
  await page.goto(address);
  await ready(page);
}

export async function follow(page, name) {
  await Promise.all([
    page.waitForEvent("load"),
    page.getByRole("main").getByRole("link", { name, exact: true }).first().click(),
  ]);
  await ready(page);
}

/** What `act` puts on the clipboard. Writing takes time, and the clipboard outlives a test, so it is emptied first. */
export async function copied(page, act) {
  const read = () => page.evaluate(() => navigator.clipboard.readText());
  await page.evaluate(() => navigator.clipboard.writeText(""));
  await expect.poll(read).toBe("");
  await act();
  await expect.poll(read).not.toBe("");
  return read();
}

export async function downloaded(page, control) {
  const [download] = await Promise.all([page.waitForEvent("download"), control.click()]);
  return readFileSync(await download.path());
}

export async function exported(page, name) {
  const menu = page.getByRole("button", { name: "Export", exact: true });
  if ((await menu.getAttribute("aria-expanded")) === "false") await menu.click();
  const control = page.getByRole("button", { name });
  return name.startsWith("Copy") ? copied(page, () => control.click()) : String(await downloaded(page, control));
}

export async function expectSameView(page, fresh) {
  await ready(page);
  await expect(page.getByRole("button", { name: "Copy link" })).toBeVisible();
  const shown = (one) => one.getByRole("main").innerText();
  await expect(async () => expect(await shown(fresh)).toBe(await shown(page))).toPass({ timeout: 15_000 });
}

/** Not through AxeBuilder, which loads axe twice for each pass, opens a second page, and sends back every passed check. */
export async function expectAccessible(page) {
  if (!(await page.evaluate(() => "axe" in window))) await page.evaluate(readFileSync(AXE, "utf8"));
  const violations = await page.evaluate(async () =>
    (await axe.run({ resultTypes: ["violations"] })).violations.map(
      ({ id, nodes }) => `${id}: ${nodes[0].html.slice(0, 200)}`,
    ),
  );
  expect(violations).toEqual([]);
}

export async function expectNoOverflow(page) {
  expect(
    await page.evaluate(() => document.documentElement.scrollWidth - document.documentElement.clientWidth),
  ).toBeLessThanOrEqual(0);
}
