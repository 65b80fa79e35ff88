import { CONTROLS, DIMENSIONS, FRAMEWORKS } from "../testing/catalog";
import { readPdf } from "../testing/pdf";
import { downloaded, expect, follow, ready, test, visit } from "./support/test";

test("from the overview to a framework, its evidence and its PDF", async ({ page }) => {
  await visit(page, "./");
  await expect(page.getByRole("rowheader")).toHaveCount(FRAMEWORKS);
  // The first screen has room for twelve frameworks.
  const { y, height } = await page.getByRole("row").nth(1).boundingBox();
  expect(y + 11.9 * height).toBeLessThanOrEqual(page.viewportSize().height);
  await expect(page.getByRole("rowheader", { name: /^Avocet/ })).toContainText("2.54.0 · released 28 Sep 2026");
  await expect(page.getByRole("rowheader", { name: /^Bittern/ })).toContainText("1.4.2 · assessed 3 Oct 2026");
  await follow(page, "Avocet AI");
  await expect(page.getByText(/\d+ of \d+ rated controls checked in the source by a model, last on/)).toBeVisible();
  const finding = page.locator("#step-cap");
  await finding.getByText("Checked in the source").click();
  await expect(finding.getByRole("link").first()).toHaveAttribute(
    "href",
    "https://example.org/birds/avocet/blob/v2.54.0/src/step-cap.py#L10-L12",
  );

  const { pages, text } = await readPdf(await downloaded(page, page.getByRole("link", { name: "Download PDF" })));
  expect(pages[0]).toMatch(
    /Avocet AI.*2\.54\.0 · released 28 Sep 2026.*3 Oct 2026.*Model-labelled.*observed in a run.*invented review.*The ten ratings.*Left to build.*The model's code runs on the host/,
  );
  expect(text).toMatch(/Hardening plan.*50 requests.*basis and method.*called 50 times/);
});

test("the overview filters by language and name, and sorts", async ({ page }) => {
  await visit(page, "./");
  await page.getByLabel("Language").selectOption("TypeScript");
  await expect(page.getByRole("rowheader")).toHaveText([/Dunlin/, /Egret Kit/]);
  await page.getByLabel("Filter by name").fill("egret");
  await expect(page.getByRole("rowheader")).toHaveCount(1);
  await visit(page, "./?sort=limits");
  await expect(page.getByRole("rowheader").last()).toContainText("Dunlin");
});

test("an assessment warns once it is over 180 days old", async ({ page }) => {
  for (const [day, warnings] of [
    ["2027-04-01", 0],
    ["2027-04-02", 1],
  ]) {
    await page.clock.setFixedTime(`${day}T12:00:00Z`);
    await visit(page, "frameworks/bittern/");
    await expect(page.getByText("over 180 days old")).toHaveCount(warnings);
  }
});

test("the gap charts follow the chosen frameworks, and lead to their cells", async ({ page }) => {
  await visit(page, "gaps/?f=bittern,dunlin");
  const chart = page.getByRole("img", { name: /^What holds as shipped/ });
  await expect(chart.locator("foreignObject")).toHaveText(["Bittern", "Dunlin"]);
  const absent = Number(
    await page
      .getByRole("row", { name: /^Dunlin/ })
      .getByRole("cell")
      .nth(2)
      .innerText(),
  );
  await chart.locator("g.cursor-pointer", { hasText: `Dunlin: ${absent} absent` }).click();
  await expect(page).toHaveURL(/compare\/\?f=dunlin&by=controls&rating=absent$/);
  await expect(page.getByText(`${absent} of ${CONTROLS} controls shown`)).toBeVisible();
});

test("search loads on first use, and jumps to the finding by keyboard", async ({ page }) => {
  const loaded = [];
  page.on("request", (request) => loaded.push(request.url()));
  await visit(page, "./");
  expect(loaded.join()).not.toContain(".json");
  await page.keyboard.press("/");
  await page.keyboard.type("needs_approval python gate");
  const options = page.getByRole("listbox").getByRole("option");
  await expect(options.first()).toContainText("Curlew SDK (Python)");
  await page.keyboard.press("ArrowDown");
  const target = await options.nth(1).getAttribute("href");
  await page.keyboard.press("Enter");
  await page.waitForURL(`**${target}`);
  await expect(page.locator(":target")).toBeInViewport();
  await ready(page);
  await page.keyboard.press("Control+k");
  await page.keyboard.type("AGENTS.md");
  await expect(options.first()).toContainText("AGENTS.md");
  await page.keyboard.press("Escape");
  await expect(page.getByRole("dialog")).toBeHidden();
});

test("the search key works from the moment that React takes the page over", async ({ page }) => {
  await page.addInitScript(() => {
    // Next first calls this while React commits, so the key comes before any deferred effect has run.
    history.replaceState = (...args) => {
      delete history.replaceState;
      history.replaceState(...args);
      queueMicrotask(() => document.body.dispatchEvent(new KeyboardEvent("keydown", { key: "/", bubbles: true })));
    };
  });
  await visit(page, "./");
  await expect(page.getByRole("dialog").getByRole("combobox")).toBeFocused();
});

test.describe("without JavaScript", () => {
  test.use({ javaScriptEnabled: false });

  test("a cell links to its finding, and the gap numbers show", async ({ page }) => {
    await page.goto("compare/");
    await page
      .getByRole("row", { name: /^Step cap/ })
      .getByRole("link", { name: "50 requests" })
      .click();
    await expect(page.locator(":target")).toContainText("50 requests");
    await page.goto("gaps/");
    await expect(page.getByRole("row", { name: /^Bittern/ }).getByRole("cell")).toHaveText([/\d/, /\d/, /\d/, /\d/]);
    await expect(page.getByRole("rowheader")).toHaveCount(FRAMEWORKS + DIMENSIONS);
  });
});
