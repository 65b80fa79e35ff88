import { parse } from "csv-parse/sync";
import {
  expect,
  expectAccessible,
  expectNoOverflow,
  expectSameView,
  exported,
  follow,
  test,
  visit,
} from "./support/test";

const STEP_CAP = [
  /Did not hold · 1\.8\.3/,
  /Safer after 1\.8\.3, by 2\.0\.0.*25 calls.*2\.0\.0 to 2\.40\.0/,
  /Less safe at 2\.40\.1.*50 calls/,
];
const strip = (part) => part.getByRole("list", { name: "As shipped, by release" }).getByRole("listitem");

async function enter(page, version) {
  await page.getByRole("textbox", { name: "Your version" }).fill(version);
  await page.keyboard.press("Enter");
}

test.describe("without JavaScript", () => {
  test.use({ javaScriptEnabled: false });
  test("a framework's page has its strips, its minimums and what a newer release did", async ({ page }) => {
    await page.goto("frameworks/avocet/");
    await expect(strip(page.locator("#step-cap"))).toHaveText(STEP_CAP);
    await expect(strip(page.locator("#approval-gate"))).toHaveCount(0);
    await expect(page.locator("#approval-gate")).toContainText("From 2.10.0.");
    await page.goto("frameworks/dunlin/");
    await expect(page.getByRole("complementary", { name: "A newer release" })).toContainText(
      /3\.2\.0 has been observed, but not read.*Safer: Run deadline/,
    );
  });
});

test("an open cell has the same strip, or a few words", async ({ page }) => {
  await visit(page, "compare/?cell=avocet.step-cap");
  await expect(strip(page)).toHaveText(STEP_CAP);
  await visit(page, "compare/?cell=avocet.approval-gate");
  await expect(page.locator("[data-open]")).toContainText(/From 2\.10\.0.*Did not hold in the 5 releases tried/);
});

test("a version goes from the page to the plan, its link and its exports, and back", async ({ page, reopen }) => {
  await visit(page, "frameworks/avocet/");
  await enter(page, "==2.0.0");
  const upgrade = page.getByRole("region", { name: "What an upgrade to 2.54.0 gains and loses" });
  await expect(upgrade).toContainText(
    /GainsTyped arguments.*LosesStep cap.*Tool timeouts.*settings for: Approval gate/,
  );
  await expect(page.locator("#typed-arguments")).toContainText(/Default at 2\.54\.0.*Did not hold at 2\.0\.0/);
  const ratings = await page.locator("main :has(> .badge):not(:has([id]))").allInnerTexts();
  expect(ratings.filter((text) => !text.includes("at 2.54.0"))).toEqual([]);

  await follow(page, "Hardening plan");
  await expect(upgrade).toBeInViewport();
  await expect(page.getByRole("region", { name: "Do first" })).toContainText(
    /Typed argumentsDefault at 2\.54\.0Upgrade/,
  );
  await enter(page, "2.0.0");
  await expectSameView(page, await reopen());
  const missing = "Missing at 2.0.0: upgrade first. All of it is there from 2.10.0.";
  await expect(page.getByText(missing)).toBeVisible();
  expect(await exported(page, "Download markdown")).toMatch(/^## Hardening plan for Avocet AI 2\.0\.0.*v=2\.0\.0/s);
  const tickets = parse(await exported(page, "Download CSV"), { bom: true, columns: true });
  expect(tickets.find(({ Id }) => Id === "approval-gate").Available).toBe(missing);

  await follow(page, "the assessment");
  await expect(upgrade).toBeVisible();
  await page.getByRole("button", { name: "Show the assessment alone" }).click();
  await expect(upgrade).toHaveCount(0);
});

test("the list of plans hands a version on, and what is no version stays text", async ({ page }) => {
  await visit(page, "harden/");
  await enter(page, "<img src=x>");
  await expect(page.getByText("“<img src=x>” is not an exact version")).toBeVisible();
  await enter(page, "0.1.0");
  await follow(page, "Curlew SDK (Python)");
  await expect(page.getByRole("main")).toContainText(/The lab has not run 0\.1\.0.*0 of \d+ controls in place/);
});

for (const address of ["frameworks/avocet/?v=2.0.0#step-cap", "frameworks/dunlin/harden/?v=3.2.0"]) {
  test(`${address} is accessible, and fits a phone`, async ({ page }) => {
    await visit(page, address);
    await expect(page.locator(address.includes("#") ? "#step-cap" : "#upgrade")).toBeInViewport();
    await page.setViewportSize({ width: 375, height: 700 });
    await expectAccessible(page);
    await expectNoOverflow(page);
  });
}
