import { parse } from "csv-parse/sync";
import { CONTROLS, controlsIn, FRAMEWORKS } from "../testing/catalog";
import { readPdf } from "../testing/pdf";
import { expectAllColumns, expectWholeWords } from "./support/matrix";
import { copied, expect, expectNoOverflow, expectSameView, exported, test, visit } from "./support/test";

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
  expect(fetched).toEqual(["avocet", "bittern"].map((slug) => expect.stringContaining(`/${slug}/data.json`)));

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

test("up to four frameworks show each note and setting, and more do not", async ({ page }) => {
  await visit(page, "compare/?f=avocet,bittern,curlew,dunlin");
  await expect(stepCap(page).getByText("A run ends with UsageLimitExceeded.")).toBeVisible();
  await stepCap(page).getByText("CallLimit(run_limit=25)").click();
  await expect(page.getByRole("region", { name: "Bittern: Step cap" })).toBeVisible();
  await visit(page, "compare/?cell=avocet.step-cap");
  await expect(stepCap(page)).not.toContainText("UsageLimitExceeded");
});

test("three frameworks fit a phone", async ({ page }) => {
  await page.setViewportSize({ width: 375, height: 700 });
  await visit(page, "compare/?f=avocet,curlew,egret");
  await expectAllColumns(page);
  await expectNoOverflow(page);
});

test("differences only keeps a row whose ratings agree and whose values do not", async ({ page }) => {
  await visit(page, "compare/?f=curlew,egret&dim=limits&diff=1");
  await expect(stepCap(page).getByRole("link")).toHaveText([/^Default.*10 turns/, /^Default.*20 steps/]);
});

test("typing filters at once, and writes to the history only when it pauses", async ({ page }) => {
  await visit(page, "compare/?f=avocet");
  await page.clock.install();
  await page.clock.pauseAt(Date.now() + 60_000);
  await page.evaluate(() => {
    window.writes = 0;
    navigation.addEventListener("currententrychange", () => window.writes++);
  });
  const box = page.getByLabel("Filter by text");
  await box.pressSequentially("UsageLimitExceeded");
  await page.clock.runFor(100);
  await expect(page.getByRole("rowheader")).toHaveText([/^Limits/, /^Step cap/]);
  expect(await page.evaluate(() => window.writes)).toBe(1);
  await page.clock.runFor(1000);
  await expect(page).toHaveURL(/q=UsageLimitExceeded$/);
  await box.press("Backspace");
  await page.getByLabel("Differences only").check();
  await page.goBack();
  await expect(box).toHaveValue("UsageLimitExceede");
});

test("on a phone, the overview brings the column that it is sorted by into sight", async ({ page }) => {
  await page.setViewportSize({ width: 375, height: 800 });
  const expectInSight = async (name) => {
    const heading = page.getByRole("columnheader", { name });
    await expect(heading).toHaveAttribute("aria-sort", "descending");
    await expect(heading).toBeInViewport({ ratio: 0.98 });
    // Which it also is when the pinned names cover it.
    const names = await page.getByRole("columnheader").first().boundingBox();
    expect((await heading.boundingBox()).x).toBeGreaterThan(names.x + names.width - 1);
  };
  await visit(page, "./?sort=limits");
  await expectInSight("Limits");
  await page.getByLabel("Sort").selectOption("approval");
  await expectInSight("Approval");
});

test("the overview marks only the worst risks, and words a missing control as something to do", async ({ page }) => {
  await visit(page, "./?sort=risks");
  const curlew = page.getByRole("row").nth(1);
  await expect(curlew.getByRole("rowheader")).toHaveText(/^Curlew.*4 risky defaults recorded$/);
  await expect(curlew.locator("svg")).toHaveCount(3);
  await expect(curlew.getByRole("img", { name: "high risky default" })).toHaveCount(3);
  await expect(page.getByRole("listitem").filter({ hasText: "Gate covers every kind of tool" })).toContainText(
    "What you would have to ensure:",
  );
});

test("a printed matrix breaks no word, however narrow the paper, and names its filters", async ({ page }) => {
  await page.setViewportSize({ width: 420, height: 700 });
  await page.emulateMedia({ media: "print" });
  for (const [address, filters] of [
    ["./?lang=Python&q=e&sort=limits", /Filters: in Python; named “e”\.\s+Strongest first in Limits\./],
    ["compare/?diff=1", /Filters: differences only\./],
  ]) {
    await visit(page, address);
    await expectWholeWords(page);
    await expect(page.getByRole("main")).toContainText(filters, { useInnerText: true });
  }
});
