import { parse } from "csv-parse/sync";
import { downloaded, expect, exported, ready, test, visit } from "./support/test";

// Failed requests are the subject here. Any other fault still fails a test.
test.afterEach(({ faults }) => {
  expect(faults.splice(0).filter((fault) => !/Failed to load resource|^503 /.test(fault))).toEqual([]);
});

const results = (page) => page.getByRole("listbox").getByRole("option");

/** Fails each request of this kind that the HTML at `address` does not name. */
async function blockLateLoads(page, address, kind = /\.js$/) {
  const html = await (await page.request.get(address)).text();
  await page.route(
    ({ pathname }) => kind.test(pathname) && !html.includes(pathname),
    (route) => route.abort(),
  );
}

test("offline, the search says so and leaves the page; online again, it answers what was typed", async ({
  page,
  context,
}) => {
  await visit(page, "./");
  await context.setOffline(true);
  await page.keyboard.press("/");
  await page.keyboard.type("dunlin");
  await expect(page.getByText("The search could not be loaded")).toBeVisible();
  await expect(page.getByRole("rowheader", { name: /^Dunlin/ })).toBeVisible();
  await context.setOffline(false);
  await expect(results(page).first()).toContainText("Dunlin");
});

test("a host's error is tried again, with no change of connection to prompt it", async ({ page }) => {
  await page.route("**/search.json", (route) => route.fulfill({ status: 503, json: [] }));
  await visit(page, "./");
  await page.keyboard.press("/");
  await page.keyboard.type("dunlin");
  await expect(page.getByText("The search could not be loaded")).toBeVisible();
  await page.unrouteAll();
  await expect(results(page).first()).toContainText("Dunlin");
});

for (const address of ["./", "compare/", "gaps/", "choose/", "frameworks/avocet/", "import/"]) {
  test(`${address} stands when no script loads but those that its HTML names`, async ({ page }) => {
    await blockLateLoads(page, address, /\.js(on)?$/);
    await visit(page, address);
    const heading = await page.getByRole("heading", { level: 1 }).innerText();
    await page.keyboard.press("Control+k");
    await expect(page.getByText("The search could not be loaded")).toBeVisible();
    await page.keyboard.press("Escape");
    await expect(page.getByRole("heading", { level: 1 })).toHaveText(heading);
  });
}

test("without the chart's script the table draws the bars, until the script comes", async ({ page }) => {
  await blockLateLoads(page, "gaps/");
  await visit(page, "gaps/");
  const [notice, bar] = [page.getByText("The chart could not be loaded"), page.locator(".gap-bar").first()];
  await expect(notice.first()).toBeVisible();
  await expect(bar).toBeVisible();
  await page.unrouteAll();
  await expect(page.getByRole("img", { name: /^What holds/ }).getByText("Dunlin", { exact: true })).toBeVisible();
  await expect(notice).toHaveCount(0);
  await expect(bar).toBeHidden();
});

test("without its script a decision record says so, and appears when the script comes", async ({ page }) => {
  await blockLateLoads(page, "choose/");
  await visit(page, "choose/?scenario=coding-agent&pick=curlew");
  await expect(page.getByText("The record could not be loaded")).toBeVisible();
  await expect(page.getByRole("button", { name: "Print", exact: true })).toBeDisabled();
  await page.unrouteAll();
  await expect(page.getByText("Approved by")).toBeVisible();
  await expect(page.getByText("The record could not be loaded")).toBeHidden();
});

test("an export that fails says so, and works at the next try", async ({ page, context }) => {
  await visit(page, "compare/");
  await context.setOffline(true);
  await page.getByRole("button", { name: "Export", exact: true }).click();
  const csv = page.getByRole("button", { name: "Download CSV" });
  await csv.click();
  await expect(page.getByText("The export failed, and nothing was saved")).toBeVisible();
  await context.setOffline(false);
  expect(String(await downloaded(page, csv))).toContain("Step cap");
  await expect(page.getByText("The export failed")).toBeHidden();
});

for (const address of ["compare/?q=step", "choose/?scenario=coding-agent"]) {
  test(`${address} and its exports say what could not be loaded, until it has been`, async ({ page }) => {
    await page.route("**/curlew/data.json", (route) => route.abort());
    await visit(page, address);
    const warning = /Incomplete: .* of curlew could not be loaded/;
    await expect(page.getByText(warning)).toBeVisible();
    expect(await exported(page, "Download markdown")).toMatch(warning);
    expect(parse(await exported(page, "Download CSV"), { bom: true })[1][0]).toMatch(warning);
    await page.unrouteAll();
    await expect(page.getByText(warning)).toBeHidden();
    await ready(page);
    expect(await exported(page, "Download markdown")).not.toContain("Incomplete");
  });
}

for (const address of ["switch/?from=avocet&to=curlew", "choose/?scenario=coding-agent&pick=curlew"]) {
  test(`${address} offers no export without its details`, async ({ page }) => {
    await page.route("**/curlew/data.json", (route) => route.abort());
    await visit(page, address);
    const menu = page.getByRole("button", { name: "Export", exact: true });
    await expect(page.getByText(/Incomplete: .* of curlew/)).toBeVisible();
    await expect(menu).toHaveCount(0);
    await page.unrouteAll();
    await expect(menu).toBeVisible();
  });
}
