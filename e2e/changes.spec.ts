import { copied, expect, expectAccessible, expectNoOverflow, expectSameView, ready, test, visit } from "./support/test";

const rows = (page) => page.getByRole("region", { name: "The changes" }).getByRole("listitem");

test("the page opens with the answer, and each change says what was seen and how to repeat it", async ({ page }) => {
  await visit(page, "./");
  await page.getByRole("navigation", { name: "Main" }).getByRole("link", { name: "Changes" }).click();
  await page.waitForURL("**/changes/");
  await ready(page);
  const main = page.getByRole("main");
  await expect(main).toContainText("6 changes seen across 12 releases of 2 frameworks: 3 less safe and 3 safer.");
  await expect(main).toContainText("No two releases of Bittern, Curlew SDK (Python) or Egret Kit were compared.");
  await expect(main).toContainText("2.35.0: The release could not be installed.");
  await expect(rows(page)).toContainText([
    /Safer on 13 Oct 2026.*Dunlin: Run deadline.*run, but not read/,
    /Less safe on 2 Jul 2026.*Changed at 2.40.1.*called 25 times.*called 50 times/,
    /Less safe by 30 Jun 2026.*Changed after 2.20.1, by 2.40.0.*its <child>/,
    /Dunlin: Step cap/,
    /Changed at 2.31.0/,
    /Safer by 21 Oct 2025.*changed again at 2.40.1.*plain_v1.py/,
  ]);
  const newest = rows(page).first();
  await newest.getByText("Repeat both runs").click();
  await expect(newest).toContainText("bydefault probe dunlin --only run-deadline");
  expect(await copied(page, () => newest.getByRole("button").last().click())).toBe(
    "bydefault history dunlin --release 3.2.0 --only run-deadline",
  );
  await expectAccessible(page);
  await page.getByRole("link", { name: "Dunlin: Step cap" }).click();
  await expect(page).toHaveURL(/\/agents\/frameworks\/dunlin\/\?v=3\.0\.0#step-cap$/);
});

test("the filters live in the address", async ({ page, reopen }) => {
  await visit(page, "changes/?f=avocet");
  await expect(rows(page)).toHaveCount(4);
  await page.getByRole("button", { name: /^Controls/ }).click();
  await page.getByRole("checkbox", { name: "Step cap" }).check();
  await page.getByRole("combobox", { name: "Direction" }).selectOption("Less safe");
  await page.keyboard.press("Escape");
  await expect(page).toHaveURL(/\?f=avocet&control=step-cap&direction=less-safe$/);
  await expect(rows(page)).toHaveCount(1);
  await expectSameView(page, await reopen());
  await page.goBack();
  await expect(rows(page)).toHaveCount(2);
  await visit(page, "changes/?f=egret");
  await expect(page.getByRole("main")).toContainText("No two releases were compared, so no change is known.");
});

test("the header has two rows on any phone, and one on a laptop", async ({ page }) => {
  await visit(page, "changes/");
  for (const [width, lines] of [
    [320, 2],
    [360, 2],
    [375, 2],
    [400, 2],
    [640, 2],
    [1024, 1],
  ]) {
    await page.setViewportSize({ width, height: 700 });
    const middles = await page
      .getByRole("banner")
      .locator("nav a, button[aria-keyshortcuts]")
      .evaluateAll((all) => all.map((one) => one.offsetTop + one.offsetHeight / 2).sort((a, b) => a - b));
    expect(1 + middles.filter((middle, index) => middle - middles[index - 1] > 8).length, `${width} px`).toBe(lines);
    await expectNoOverflow(page);
  }
});

test("the feed is announced, well formed, and leads to each change", async ({ page, request }) => {
  await visit(page, "changes/");
  const address = await page.locator("head link[type='application/atom+xml']").getAttribute("href");
  const links = await page.evaluate(
    (xml) =>
      [
        ...new DOMParser().parseFromString(xml, "text/xml").querySelectorAll("parsererror, entry > [rel=alternate]"),
      ].map((link) => link.getAttribute("href")),
    await (await request.get(address)).text(),
  );
  const anchors = await rows(page).evaluateAll((all) => all.map(({ id }) => id));
  expect(links).toEqual(anchors.map((anchor) => `https://example.org/agents/changes/#${anchor}`));
  expect((await (await request.get("data/changes.json")).json()).changes).toHaveLength(anchors.length);
});

test.describe("without JavaScript", () => {
  test.use({ javaScriptEnabled: false });

  test("every change can be read", async ({ page }) => {
    await page.goto("changes/?f=dunlin");
    await expect(rows(page)).toHaveCount(6);
    await expect(page.getByRole("heading", { name: "What was run" })).toBeVisible();
  });
});
