import { CONTROLS, DIMENSIONS } from "../testing/catalog";
import { beforeReact, expectEarlyView, visitBeforeReact } from "./support/early";
import { expect, ready, test, visit } from "./support/test";

for (const query of [
  "f=egret,dunlin&diff=1",
  "rating=not-assessed,not-applicable",
  "f=bittern,curlew&dim=audit,limits&rating=opt-in",
  "f=avocet,curlew&dim=limits&diff=1",
  "f=avocet&cell=avocet.edit-before-approval&dim=approval",
  "f=bittern,dunlin&dim=audit&cell=dunlin.step-cap",
  "f=bittern,dunlin&rating=opt-in&cell=bittern.limits",
]) {
  test(`?${query} shows its own view before React has arrived`, async ({ page }) => {
    const rows = await expectEarlyView(page, `compare/?${query}`);
    expect(rows.length).toBeGreaterThan(1);
    expect(rows.length).toBeLessThan(DIMENSIONS + CONTROLS);
  });
}

test("a link's open cell is in sight on a phone, before React and after", async ({ page }) => {
  await page.setViewportSize({ width: 375, height: 700 });
  const startReact = await visitBeforeReact(page, "compare/?cell=egret.step-cap");
  await expect(page.getByRole("table").getByRole("link", { expanded: true })).toBeInViewport();
  await startReact();
  await expect(page.getByRole("heading", { name: "Egret Kit: Step cap" })).toBeInViewport();
});

for (const query of ["cell=dunlin.nothing", "cell=../../rubric", "f=dunlin&cell=curlew.sandbox", "diff=yes"]) {
  test(`?${query} shows nothing until React can name the unknown value`, async ({ page }) => {
    const startReact = await visitBeforeReact(page, `compare/?${query}`);
    await expect(page.getByText("Opening this link’s view")).toBeVisible();
    await startReact();
    await expect(page.getByText(/^Unknown .* in this link/)).toBeVisible();
  });
}

test("a text filter is left to React, so that no unfiltered table passes for its result", async ({ page }) => {
  const startReact = await visitBeforeReact(page, "compare/?f=avocet&q=usagelimitexceeded");
  await expect(page.getByRole("table")).toBeHidden();
  await startReact();
  await expect(page.getByRole("rowheader")).toHaveText([/^Limits/, /^Step cap/]);
});

for (const query of ["cell=bittern.step-cap", "f=bittern,egret&cell=bittern.step-cap"]) {
  test(`?${query} shows its table while its panel loads`, async ({ page }) => {
    let release;
    const released = new Promise((resolve) => (release = resolve));
    await page.route("**/data.json", (route) => released.then(() => route.continue()));
    await page.goto(`compare/?${query}`);
    const panel = page.getByRole("region", { name: "Bittern: Step cap" });
    await expect(panel).toContainText("Loading…");
    await expect(page.getByRole("rowheader", { name: /^Step cap/ })).toBeVisible();
    release();
    await expect(panel).toContainText("Cited, not checked");
  });
}

const scrolled = (page) => page.evaluate(() => Math.round(scrollY));

for (const address of [
  "./?sort=limits",
  "compare/?diff=1",
  "compare/?f=avocet,bittern",
  "choose/?scenario=support-agent",
  "switch/?from=bittern&to=avocet",
  "gaps/?by=dimensions",
  "frameworks/curlew/harden/?scenario=coding-agent",
]) {
  test(`${address} is where it was left after a reload, and after Back`, async ({ page }) => {
    await page.setViewportSize({ width: 1440, height: 500 });
    await visit(page, address);
    await page.waitForLoadState("networkidle");
    const place = await page.evaluate(() => Math.round((document.body.scrollHeight - innerHeight) * 0.7));
    expect(place).toBeGreaterThan(100);
    await page.evaluate((top) => scrollTo(0, top), place);
    // Within a line, since a font that arrives late moves the text a little.
    const offBy = async () => Math.abs((await scrolled(page)) - place);
    const startReact = await beforeReact(page, () => page.reload({ waitUntil: "domcontentloaded" }));
    await startReact();
    await expect.poll(offBy).toBeLessThan(24);
    await visit(page, "method/");
    await page.goBack();
    await ready(page);
    await expect.poll(offBy).toBeLessThan(24);
  });
}

test("a link with a query opens at its anchor, and keeps it through a filter", async ({ page }) => {
  await page.setViewportSize({ width: 1440, height: 400 });
  const startReact = await visitBeforeReact(page, "compare/?f=avocet,bittern#step-cap");
  await startReact();
  await expect(page.getByRole("rowheader", { name: /^Step cap/ })).toBeInViewport();
  await page.getByLabel("Differences only").check();
  await expect(page).toHaveURL(/diff=1#step-cap$/);
});

test("a page is styled by its own HTML, in any browser", async ({ page, request }) => {
  const html = await (await request.get("./")).text();
  expect(html).not.toContain("light-dark(");
  const requested = [];
  page.on("request", (made) => requested.push(made.resourceType()));
  const tint = () =>
    page
      .locator("td[data-grade=absent]")
      .first()
      .evaluate((cell) => getComputedStyle(cell).backgroundColor);
  await visit(page, "./");
  expect(await tint()).toBe("rgb(252, 235, 236)");
  await page.emulateMedia({ colorScheme: "dark" });
  expect(await tint()).toBe("rgb(54, 28, 32)");
  await page.emulateMedia({ media: "print" });
  expect(await tint()).toBe("rgb(252, 235, 236)");
  expect(requested).toContain("font");
  expect(requested).not.toContain("stylesheet");
});

test("the policy refuses a stylesheet that the build did not write", async ({ page, faults }) => {
  await visit(page, "./");
  await page.evaluate(() =>
    document.head.append(Object.assign(document.createElement("style"), { textContent: "h1 { display: none }" })),
  );
  await expect.poll(() => faults.join()).toContain("Content Security Policy");
  await expect(page.getByRole("heading", { level: 1 })).toBeVisible();
  faults.length = 0;
});
