import { readFileSync } from "node:fs";
import { FRAMEWORKS } from "../testing/catalog";
import { OFF_TOPIC, PROSE, prose, ROOT } from "../testing/samples";
import { downloaded, expect, expectAccessible, expectNoOverflow, follow, ready, test, visit } from "./support/test";

const paragraphs = (page) => page.getByRole("list", { name: "Paragraphs" }).getByRole("listitem");
const drafts = (page) => page.getByRole("region", { name: "Your drafts" }).getByRole("listitem");
const box = (page) => page.getByLabel("Assessment text");
const rating = (page, number) => page.getByLabel(`Rating of paragraph ${number}`, { exact: true });

const SECOND_REVIEW = `Osprey\n\n${PROSE.identity}\n\nA run ends after 40 steps by default.\n`;

async function drop(page, name, text) {
  const dataTransfer = await page.evaluateHandle(
    (file) => {
      const transfer = new DataTransfer();
      transfer.items.add(new File([file.text], file.name));
      return transfer;
    },
    { name, text },
  );
  await box(page).dispatchEvent("drop", { dataTransfer });
}

test("a pasted text is mapped, corrected, kept over a reload and downloaded, and nothing is sent", async ({ page }) => {
  await visit(page, "./");
  await follow(page, "Add your own review");
  const sent = [];
  page.on("request", (request) => request.resourceType() !== "font" && sent.push(request.url()));
  await page.getByLabel("Assessment text").fill(prose([OFF_TOPIC, ...Object.values(PROSE).toReversed()]));
  await expect(paragraphs(page)).toHaveCount(11);
  await expect(paragraphs(page).nth(9).locator("mark")).toContainText("Runs stop after 12 turns");
  await page.getByLabel("Rating of paragraph 10", { exact: true }).selectOption("Absent");
  await page.getByLabel("Dimension of paragraph 9", { exact: true }).selectOption("No dimension");
  await expect(
    page
      .getByRole("row", { name: /^Kestrel/ })
      .getByRole("cell")
      .last(),
  ).toContainText("Absent");
  await expect(page.getByRole("rowheader")).toHaveCount(FRAMEWORKS + 1);
  expect(sent).toEqual([]);

  await page.reload();
  await ready(page);
  const markdown = String(await downloaded(page, page.getByRole("button", { name: "Download markdown" })));
  const ending = [
    "## Secrets and sensitive data: default (suggested)",
    PROSE.secrets,
    "## Audit and traceability",
    "## Limits and kill switch: absent",
    PROSE.limits,
    "## Other notes",
    PROSE.audit,
    OFF_TOPIC,
  ];
  expect(markdown).toContain(ending.join("\n\n"));
  await expectAccessible(page);
  await page.setViewportSize({ width: 375, height: 700 });
  await page.emulateMedia({ colorScheme: "dark" });
  await expectAccessible(page);
  await expectNoOverflow(page);
});

test("a file that is no review is refused beside the drop, and the draft outlasts it and a reload", async ({
  page,
}) => {
  await visit(page, "import/");
  await drop(page, "kestrel.TXT", prose());
  await rating(page, 10).selectOption("Absent");
  for (const [name, content, message] of [
    ["package.json", '{ "name": "kestrel" }', /package\.json: found data or settings/],
    ["notes.txt", "{\\rtf1 Runs stop.}", /notes\.txt: found a rich text .*paste/],
    ["review.docx", "PK", /review\.docx: found a word processor's .*paste/],
  ]) {
    await drop(page, name, content);
    await expect(page.getByText(message)).toBeInViewport();
  }
  await page
    .getByLabel("Open a file")
    .setInputFiles({ name: "old.txt", mimeType: "text/plain", buffer: Buffer.from([0xe9]) });
  await expect(page.getByText("old.txt: found bytes that are not UTF-8")).toBeVisible();
  await page.reload();
  await expect(box(page)).toHaveValue(prose());
  await expect(rating(page, 10)).toHaveValue("absent");
  await expect(drafts(page)).toHaveCount(1);
});

test("a correction follows its paragraph through an edit, and a review pasted over it starts afresh", async ({
  page,
}) => {
  await visit(page, "import/");
  await box(page).fill(prose());
  await page.getByLabel("Name", { exact: true }).fill("Renamed");
  await rating(page, 10).selectOption("Absent");
  await page.getByLabel("Dimension of paragraph 9", { exact: true }).selectOption("No dimension");
  const edited = prose().replace("12 turns", "15 turns").replace("own collector", "own log store");
  await box(page).fill(edited);
  await expect(paragraphs(page).nth(9)).toContainText(/before this paragraph was edited.*15 turns/);
  await expect(rating(page, 10)).toHaveValue("absent");
  await expect(paragraphs(page).nth(8)).toContainText(/Other notes.*log store/);

  await box(page).fill(SECOND_REVIEW);
  await expect(page.getByLabel("Name", { exact: true })).toHaveValue("Osprey");
  await expect(page.getByText("Stated by the assessor")).toHaveCount(0);
  await page.getByRole("button", { name: "Bring back the previous draft" }).click();
  await expect(box(page)).toHaveValue(edited);
  await expect(rating(page, 10)).toHaveValue("absent");

  await page.getByRole("button", { name: "Delete Renamed" }).click();
  await expect(drafts(page)).toHaveText([/^Osprey/]);
  await page.getByRole("button", { name: "Bring it back" }).click();
  await expect(rating(page, 10)).toHaveValue("absent");

  await box(page).fill("---js\n{ name: window.ran = true }\n---\n");
  await expect(page.getByText('found front matter in "js"')).toBeVisible();
  await page.getByRole("button", { name: "Line 1" }).click();
  await expect(box(page)).toBeFocused();
});

test("a warning leads to its line, and names the dimension that waits for it", async ({ page }) => {
  await visit(page, "import/");
  await box(page).fill(`# Kestrel\n\n## Limits\n\n###step-cap: absent\n\n${PROSE.limits}`);
  await expect(page.getByText("To rate Limits, mend the text above")).toBeVisible();
  await page.getByRole("button", { name: "Line 5" }).click();
  expect(await box(page).evaluate((own) => own.value.slice(own.selectionStart, own.selectionEnd))).toBe(
    "###step-cap: absent",
  );
});

test("two tabs share their changes to one draft, and each keeps its own", async ({ page, context }) => {
  await visit(page, "import/");
  await box(page).fill(prose());
  const second = await context.newPage();
  await visit(second, "import/");
  await rating(second, 1).selectOption("Opt-in");
  await expect(rating(page, 1)).toHaveValue("opt-in");
  await box(second).fill(SECOND_REVIEW);
  await rating(page, 10).selectOption("Absent");
  for (const tab of [page, second]) await tab.reload();
  await expect(box(second)).toHaveValue(SECOND_REVIEW);
  await expect(drafts(second)).toHaveText([/^Kestrel.*2 corrections/, /^Osprey/]);
  await expect(box(page)).toHaveValue(prose());
});

test("the example leaves a rating to settle, and downloads with its version, dates and a partial rating", async ({
  page,
}) => {
  await visit(page, "import/");
  await page.getByRole("button", { name: "Try an example" }).click();
  await expect(paragraphs(page).nth(5)).toContainText(/choose a rating.*The nearest sentence is marked/);
  await rating(page, 6).selectOption("Opt-in (partial)");
  await page.getByLabel("Version").fill("1.10");
  await page.getByLabel("Released on").fill("2026-09-01");
  await page.getByLabel("Assessed on").fill("2026-10-03");
  const markdown = String(await downloaded(page, page.getByRole("button", { name: "Download markdown" })));
  expect(markdown).toContain("version: 1.10\nreleased: 2026-09-01\nassessed: 2026-10-03\n");
  expect(markdown).toMatch(/^## Memory.*: opt-in \(partial\)$/m);
  await expect(page.getByRole("list", { name: "What to do with the file" })).toContainText("example-agent-kit.md");
});

test("a draft stored in the first format opens whole, once", async ({ page }) => {
  const stored = readFileSync(`${ROOT}/components/import/first-format.fixture.json`, "utf8");
  await visit(page, "./");
  await page.evaluate((draft) => localStorage.setItem("bydefault.draft", draft), stored);
  await visit(page, "import/");
  await page.reload();
  await expect(box(page)).toHaveValue(JSON.parse(stored).text);
  const cells = page.getByRole("row", { name: /^Renamed/ }).getByRole("cell");
  await expect(cells.nth(8)).toContainText("Not assessed");
  await expect(cells.nth(9)).toContainText("Opt-in");
  await expect(drafts(page)).toHaveCount(1);
});

test("where nothing can be stored the page says so, and still works", async ({ page }) => {
  await visit(page, "import/");
  await page.evaluate(() => {
    Storage.prototype.setItem = () => {
      throw new DOMException("", "QuotaExceededError");
    };
  });
  await box(page).fill(prose());
  await rating(page, 10).selectOption("Absent");
  await expect(page.getByText("a reload would lose your work")).toBeVisible();
  await expect(drafts(page)).toHaveText([/^Kestrel.*1 correction/]);
});

test("the mapper's code loads on the import page alone", async ({ page, request }) => {
  for (const address of ["./", "compare/", "frameworks/dunlin/", "import/"]) {
    await visit(page, address);
    const loaded = await page.evaluate(() => performance.getEntriesByType("resource").map(({ name }) => name));
    const scripts = loaded.filter((url) => url.endsWith(".js")).map(async (url) => (await request.get(url)).text());
    expect((await Promise.all(scripts)).join().includes("a text file saved as UTF-8"), address).toBe(
      address === "import/",
    );
  }
});
