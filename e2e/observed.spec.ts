import { parse } from "csv-parse/sync";
import { CONTROLS, FRAMEWORKS } from "../testing/catalog";
import { PYTHON_PROGRAM } from "../testing/records";
import { copied, downloaded, expect, exported, follow, ready, test, visit } from "./support/test";

const region = (page, name) => page.getByRole("region", { name, exact: true });

test("an open cell says what was observed, and its command can be copied", async ({ page }) => {
  await visit(page, "compare/?cell=avocet.approval-gate");
  const lab = region(page, "Avocet AI: Approval gate").getByRole("group", { name: "In the lab" });
  await expect(lab).toContainText(
    /Observed at 2\.54\.0.*As shippedDid not hold\. The refund ran unasked\.HardenedHeld\. The refund waited/,
  );
  expect(await copied(page, () => lab.getByRole("button").click())).toBe("bydefault probe avocet --only approval-gate");
  await follow(page, "Hardened starter");
  await expect(page).toHaveURL(/frameworks\/avocet\/starter\/$/);
});

test("a framework's page and plan say what was observed, and what could not be tried", async ({ page }) => {
  await visit(page, "frameworks/avocet/");
  await expect(page.getByText(`6 of ${CONTROLS - 1} ratings observed in a run of 2.54.0`)).toBeVisible();
  await page.locator("#step-cap").getByText("Observed at 2.54.0: held as shipped and when hardened").click();
  await expect(page.getByText("Held (25 calls). The model was called 25 times.")).toBeVisible();
  await expect(page.locator("#scrubbed-shell-env")).toContainText(/Not tried in the lab at 2\.54\.0.*has no shell/);
  await expect(page.locator("#sandbox")).not.toContainText(/Observed|Not tried/);

  await follow(page, "Hardening plan");
  const observed = "Observed at 2.54.0: did not hold as shipped, held when hardened. Repeat with";
  expect(await exported(page, "Copy as markdown")).toContain(
    `${observed} \`bydefault probe avocet --only approval-gate\``,
  );
  const tickets = parse(await exported(page, "Download CSV"), { bom: true, columns: true });
  expect(tickets.find(({ Id }) => Id === "approval-gate").Observed).toContain(observed);
  await page.keyboard.press("Escape");
  await follow(page, "the hardened starter");
  await expect(page.getByRole("heading", { level: 1 })).toHaveText("Hardened starter for Avocet AI");
});

test("the starter is the program that ran, with what it held and what is left", async ({ page }) => {
  await visit(page, "frameworks/avocet/");
  await follow(page, "Hardened starter");
  await expect(page.getByText("Of the 6 controls that the lab tried, 3 held in this program")).toBeInViewport();
  await expect(page.getByText("pip install avocet==2.54.0")).toBeInViewport();
  expect(await page.getByRole("group", { name: "hardened.py" }).textContent()).toBe(PYTHON_PROGRAM);
  expect(await copied(page, () => page.getByRole("button", { name: "Copy hardened.py" }).click())).toBe(PYTHON_PROGRAM);
  expect(String(await downloaded(page, page.getByRole("button", { name: "Download hardened.py" })))).toBe(
    PYTHON_PROGRAM,
  );

  for (const [name, text] of [
    ["application.py", "stand_in_shop()"],
    ["editing.py", "other_switch()"],
  ]) {
    await expect(page.getByText(text)).toBeHidden();
    await page.locator("summary", { hasText: name }).click();
    await expect(page.getByText(text)).toBeVisible();
  }
  const listed = (name) => region(page, name).getByRole("heading", { level: 3 });
  await expect(listed("Seen to hold")).toHaveText(["Approval gate", "Typed arguments", "Step cap"]);
  await expect(listed("Seen to hold only in a variant")).toHaveText(["Edit before approval"]);
  await expect(region(page, "Switches that were not tried")).toContainText(
    /it needs Docker.*Docker\(env=\{\}\).*no probe/,
  );
  await expect(region(page, "Still left to build")).toContainText(/Spend budget.*Tool timeouts/);
});

test("a TypeScript starter is found by search, and is saved under its own name", async ({ page }) => {
  await visit(page, "./");
  await page.keyboard.press("/");
  await page.keyboard.type("dunlin starter");
  await page.getByRole("option", { name: /Hardened starter/ }).click();
  await page.waitForURL("**/dunlin/starter/");
  await ready(page);
  const [download] = await Promise.all([
    page.waitForEvent("download"),
    page.getByRole("button", { name: "Download hardened.ts" }).click(),
  ]);
  expect(download.suggestedFilename()).toBe("hardened.ts");
});

test("without a record there is no starter, and no link to one", async ({ page, request }) => {
  for (const address of ["frameworks/egret/", "frameworks/egret/harden/", "compare/?cell=egret.step-cap"]) {
    await visit(page, address);
    await expect(page.getByRole("link", { name: /starter/ })).toHaveCount(0);
  }
  expect((await request.get("frameworks/egret/starter/")).status()).toBe(404);
});

test("only the starter's own page carries the program", async ({ request }) => {
  const own = ["", "harden/", "data.json", "starter/"].map((file) => `frameworks/avocet/${file}`);
  for (const address of ["./", "compare/", "method/", "data/frameworks.json", "data/search.json", ...own]) {
    const body = await (await request.get(address, { failOnStatusCode: true })).text();
    expect(body.includes("from avocet import"), address).toBe(address.endsWith("starter/"));
  }
});

test("the home and method pages count what was observed", async ({ page }) => {
  await visit(page, "./");
  await page.getByRole("link", { name: `8 of ${FRAMEWORKS * CONTROLS - 1} ratings observed in a run` }).click();
  const section = page.locator("section", { has: page.locator(":target") });
  await expect(section).toContainText(/in 2 of 5 frameworks.*These 8 of.*Scrubbed shell environment 0.*Step cap 2/);
  await expect(page.locator("#step-cap")).toContainText("Has a probe");
  await expect(page.locator("#sandbox")).not.toContainText("Has a probe");
});

test("a model's reading is called that, and a person's is not", async ({ page }) => {
  for (const [address, byModel] of [
    ["frameworks/egret/", true],
    ["compare/?f=egret&cell=egret.step-cap", true],
    ["choose/?f=egret", true],
    ["./?q=egret", true],
    ["frameworks/curlew/", false],
    ["compare/?f=curlew&cell=curlew.step-cap", false],
    ["choose/?f=curlew", false],
    ["./?q=curlew", false],
  ]) {
    await visit(page, address);
    const text = await page.getByRole("main").innerText();
    const claims = text.match(/([Cc]hecked in the source|Checked)( by a model)?/g);
    expect(new Set(claims.map((claim) => claim.endsWith("by a model"))), address).toEqual(new Set([byModel]));
  }
});
