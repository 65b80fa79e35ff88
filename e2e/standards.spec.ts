import { parse } from "csv-parse/sync";
import { expectAllColumns } from "./support/matrix";
import { expect, expectSameView, exported, follow, ready, test, visit } from "./support/test";

const requirement = (page, id) => page.getByRole("rowgroup").filter({ has: page.getByRole("heading", { name: id }) });

test("a requirement shows its controls and the chosen frameworks' ratings, or that it is not covered", async ({
  page,
}) => {
  await visit(page, "standards/?f=bittern,avocet");
  await expect(page.getByRole("main")).toContainText("claims no compliance");
  const cells = requirement(page, "LLM06:2026")
    .getByRole("row", { name: /^Step cap/ })
    .getByRole("cell");
  await expect(cells).toHaveText([/Opt-in.*cited/, /Default/]);
  await expect(requirement(page, "LLM07:2026")).toContainText("Not covered.");
  await expect(requirement(page, "LLM07:2026").getByRole("cell")).toHaveCount(0);
  await expect(requirement(page, "ASI07")).toContainText("Mostly not covered.");
  await cells.last().getByRole("link").click();
  await expect(page).toHaveURL(/frameworks\/avocet\/#step-cap$/);
});

test("the choice of standards and frameworks is in the link and in the CSV", async ({ page, reopen }) => {
  await visit(page, "standards/?f=curlew,egret");
  await page.getByRole("button", { name: /^Standards/ }).click();
  await page.getByRole("checkbox", { name: /ATLAS/ }).check();
  await page.keyboard.press("Escape");
  await expect(requirement(page, "ASI01")).toHaveCount(0);
  await expectSameView(page, await reopen());
  const [header, ...rows] = parse(await exported(page, "Download CSV"), { bom: true });
  expect(header.slice(6, -1)).toEqual([expect.stringContaining("Curlew"), expect.stringContaining("Egret")]);
  expect(rows.filter((row) => !row[1].startsWith("AML."))).toEqual([]);
  const sandbox = rows.find((row) => row[1] === "AML.M0032" && row[4] === "sandbox");
  expect(sandbox.slice(6, -1)).toEqual(["Opt-in", "Not applicable"]);
  expect(rows.find((row) => row[1] === "AML.M0022")[3]).toBe("Not covered");
  await expect(page.getByRole("table").getByRole("link", { name: /^Not applicable/ })).toHaveCount(
    rows.flat().filter((cell) => cell === "Not applicable").length,
  );
});

for (const width of [1440, 375]) {
  test(`a control leads to its requirements, clear of the table's header, at ${width} px`, async ({ page }) => {
    await page.setViewportSize({ width, height: 800 });
    await visit(page, "dimensions/approval/");
    await follow(page, "AML.M0029");
    const heading = page.getByRole("heading", { name: "AML.M0029" });
    await expect(heading).toBeInViewport({ ratio: 1 });
    const header = await page.getByRole("columnheader").first().boundingBox();
    expect(header.y).toBeGreaterThanOrEqual(0);
    expect((await heading.boundingBox()).y).toBeGreaterThanOrEqual(header.y + header.height);
  });
}

test("three frameworks fit a phone, and a link keeps its requirement", async ({ page }) => {
  await page.setViewportSize({ width: 375, height: 800 });
  await visit(page, "standards/?f=avocet,curlew,egret#llm06-2026");
  await expect(page.getByRole("heading", { name: "LLM06:2026" })).toBeInViewport({ ratio: 1 });
  await expectAllColumns(page);
});

test("after a jump from the list of requirements, a filter still applies and Back undoes it", async ({ page }) => {
  await visit(page, "standards/");
  await page.getByRole("link", { name: /^ASI05/ }).click();
  await page.getByRole("button", { name: /^Standards/ }).click();
  await page.getByRole("checkbox", { name: /ATLAS/ }).check();
  await expect(requirement(page, "ASI05")).toHaveCount(0);
  await page.goBack();
  await expect(requirement(page, "ASI05")).toHaveCount(1);
});

test("the arrow keys keep their column from one requirement to the next", async ({ page }) => {
  await visit(page, "standards/?f=bittern,avocet");
  await requirement(page, "ASI01").getByRole("link").last().focus();
  await page.keyboard.press("ArrowDown");
  await expect(requirement(page, "ASI02").getByRole("link").nth(1)).toBeFocused();
});

test("a framework's page leads to its own column, and no framework at all leaves the mapping", async ({ page }) => {
  await visit(page, "frameworks/dunlin/");
  await follow(page, "Against OWASP and ATLAS");
  await expect(page.getByRole("columnheader")).toHaveText([/Requirement/, /Dunlin/]);
  await page.goto("standards/?f=&std=iso");
  await ready(page);
  await expect(page.getByRole("main")).toContainText("Unknown standard in this link");
  await expect(requirement(page, "ASI05")).toContainText("No host execution");
});

test.describe("without JavaScript", () => {
  test.use({ javaScriptEnabled: false });
  test("the requirements and their ratings can be read", async ({ page }) => {
    await page.goto("standards/");
    await page.getByRole("link", { name: /^ASI05/ }).click();
    await expect(
      requirement(page, "ASI05")
        .getByRole("link", { name: /Opt-in/ })
        .first(),
    ).toBeInViewport();
  });
});
