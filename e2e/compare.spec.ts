import { parse } from "csv-parse/sync";
import { CONTROLS, controlsIn, FRAMEWORKS } from "../testing/catalog";
import { readPdf } from "../testing/pdf";
import { copied, expect, expectSameView, exported, test, visit } from "./support/test";

const stepCap = (page) => page.getByRole("row", { name: /^Step cap/ });

test("a filtered view with an open cell reopens from its link, and Back undoes a step", async ({ page, reopen }) => {
  const fetched = [];
  page.on("request", (request) => request.url().endsWith(".json") && fetched.push(request.url()));
  await visit(page, "compare/");
  await page.getByRole("button", { name: /^Frameworks/ }).click();
  await page.getByRole("button", { name: "None" }).click();
  await page.getByLabel("Find a framework").fill("avo");
  await page.getByRole("checkbox", { name: "Avocet AI" }).check();
  await page.getByLabel("Find a framework").fill("");
  await page.getByRole("checkbox", { name: "Bittern" }).check();
  await page.getByRole("button", { name: /^Dimensions/ }).click();
  await page.getByRole("checkbox", { name: "Limits and kill switch" }).check();
  await page.getByLabel("Differences only").check();
  await expect(page.getByRole("columnheader")).toHaveText(["Control", /^Avocet AI/, /^Bittern/]);
  await expect(page.getByRole("row", { name: /^Spend budget/ })).toHaveCount(0);

  await stepCap(page)
    .getByRole("link", { name: /^Opt-in/ })
    .click();
  const panel = page.getByRole("region", { name: "Bittern: Step cap" });
  await expect(panel).toContainText(/9,999.*Cited, not checked/);
  expect(await copied(page, () => panel.getByRole("button", { name: /^Copy/ }).first().click())).toContain(
    "CallLimit(run_limit=",
  );
  expect(fetched).toEqual([expect.stringContaining("/bittern/data.json")]);

  const fresh = await reopen();
  await expect(fresh).toHaveURL(/\?f=avocet,bittern&dim=limits&diff=1&cell=bittern\.step-cap$/);
  await expectSameView(page, fresh);
  await page.goBack();
  await expect(panel).toBeHidden();
  await page.goBack();
  await expect(page.getByLabel("Differences only")).not.toBeChecked();
});

test("the link always names its frameworks, and an unknown value is named in a notice", async ({ page, reopen }) => {
  await visit(page, "compare/?dim=audit,<b>nope");
  await expect(page.getByText("Unknown dimension in this link, left out: “<b>nope”.")).toBeVisible();
  await expect(page.getByText(`${controlsIn("audit")} of ${CONTROLS} controls shown`)).toBeVisible();
  expect(new URL((await reopen()).url()).searchParams.get("f").split(",")).toHaveLength(FRAMEWORKS);
});

test("the text filter looks in notes and settings, and is one step for Back", async ({ page }) => {
  await visit(page, "compare/?f=avocet");
  await page.getByLabel("Filter by text").pressSequentially("UsageLimitExceeded");
  await expect(stepCap(page)).toBeVisible();
  await expect(page.getByRole("row", { name: /^Sandbox/ })).toHaveCount(0);
  await page.goBack();
  await expect(page).toHaveURL(/\?f=avocet$/);
});

/** As on a busy device, where the next key or click comes before the next frame. */
const holdFrames = (page) => page.evaluate(() => void (window.requestAnimationFrame = () => 0));

test("the matrix works by keyboard, however fast the keys come", async ({ page }) => {
  await visit(page, "compare/?f=dunlin,curlew&dim=limits");
  await holdFrames(page);
  await page.getByRole("link", { name: "Limits and kill switch" }).focus();
  for (const key of ["Tab", "ArrowDown", "ArrowRight", "Enter"]) await page.keyboard.press(key);
  await expect(page.getByRole("region", { name: "Curlew SDK (Python): Step cap" })).toBeVisible();
  await page.keyboard.press("Tab");
  await expect(page.getByRole("button", { name: "Close" })).toBeFocused();
  await page.keyboard.press("Escape");
  await expect(stepCap(page).getByRole("link").last()).toBeFocused();
  await page.keyboard.press("Tab");
  await expect(page.getByRole("button", { name: "Clear the filters" })).toBeFocused();
});

test("a table that is behind its filters says that it is busy, and cannot be exported", async ({ page }) => {
  await visit(page, "compare/");
  await holdFrames(page);
  await page.getByLabel("Differences only").check();
  await expect(page.locator("[aria-busy=true] table")).toBeVisible();
  await page.getByRole("button", { name: "Export", exact: true }).click();
  await expect(page.getByRole("button", { name: "Download CSV" })).toBeDisabled();
});

test("a comparison is taken away as markdown, CSV and print, with its filters", async ({ page }) => {
  await visit(page, "compare/?f=bittern,avocet&dim=limits");
  expect(await exported(page, "Copy as markdown")).toMatch(
    /\| Step cap \| Opt-in \(cited\): 9,999 steps \| Default: 50 requests \| held as shipped and when hardened \|/,
  );
  expect(parse(await exported(page, "Download CSV"), { bom: true })).toHaveLength(controlsIn("limits") + 2);
  const { pages } = await readPdf(await page.pdf({ preferCSSPageSize: true }));
  expect(pages).toHaveLength(1);
  expect(pages[0]).toContain(page.url());
  expect(pages[0]).toMatch(/Filters: in Limits.*Step cap/);
  expect(pages[0]).not.toMatch(/Copy link|Sandbox/);
});
