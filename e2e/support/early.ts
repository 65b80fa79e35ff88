import { expect, ready } from "./test";

/** Opens an address with React's scripts held up. Calling the result lets them through. */
export async function visitBeforeReact(page, address) {
  const scripts = "**/_next/**/*.js";
  let release;
  const released = new Promise((resolve) => (release = resolve));
  await page.route(scripts, (route) => released.then(() => route.continue()));
  await page.goto(address, { waitUntil: "domcontentloaded" });
  await expect(page.locator("[data-opening]")).toHaveCount(0);
  return async () => {
    release();
    await ready(page);
    await page.unroute(scripts);
  };
}

/** The comparison shows before React, and React then changes none of it. Returns the text of its rows. */
export async function expectEarlyView(page, address) {
  const startReact = await visitBeforeReact(page, address);
  const view = async () => ({
    rows: await page.getByRole("row").allInnerTexts(),
    links: await page
      .getByRole("table")
      .getByRole("link")
      .evaluateAll((links) => links.map((link) => `${link.href} ${link.ariaExpanded}`)),
  });
  await expect(page.getByRole("table")).toBeVisible();
  const early = await view();
  await startReact();
  expect(await view()).toEqual(early);
  return early.rows;
}
