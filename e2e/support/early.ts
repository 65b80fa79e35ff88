import { expect, ready } from "./test";

/** Loads a page with React's scripts held up. Calling the result lets them through. */
export async function beforeReact(page, load) {
  const scripts = "**/_next/**/*.js";
  let release;
  const released = new Promise((resolve) => (release = resolve));
  await page.route(scripts, (route) => released.then(() => route.continue()));
  await load();
  await expect(page.locator("[data-opening]")).toHaveCount(0);
  return async () => {
    release();
    await ready(page);
    await page.unroute(scripts);
  };
}

export function visitBeforeReact(page, address) {
  return beforeReact(page, () => page.goto(address, { waitUntil: "domcontentloaded" }));
}

/** The comparison shows before React, and React then changes none of its ratings. Returns its rows. */
export async function expectEarlyView(page, address) {
  const startReact = await visitBeforeReact(page, address);
  const view = async () => ({
    rows: await page.getByRole("rowheader").allInnerTexts(),
    links: await page
      .locator("tr:not([data-open]) a:visible")
      .evaluateAll((links) => links.map((link) => `${link.innerText} ${link.href} ${link.ariaExpanded}`)),
    layout: await page.locator(".matrix-frame:visible").evaluate((frame) => [...frame.classList]),
  });
  await expect(page.getByRole("table")).toBeVisible();
  const early = await view();
  await startReact();
  expect(await view()).toEqual(early);
  return early.rows;
}
