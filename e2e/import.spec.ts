import { FRAMEWORKS } from "../testing/catalog";
import { OFF_TOPIC, PROSE, prose } from "../testing/samples";
import { downloaded, expect, expectAccessible, expectNoOverflow, follow, ready, test, visit } from "./support/test";

const paragraphs = (page) => page.getByRole("list", { name: "Paragraphs" }).getByRole("listitem");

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

test("a dropped file opens, a bad one loses nothing, and a replaced draft can be brought back", async ({ page }) => {
  await visit(page, "import/");
  const box = page.getByLabel("Assessment text");
  const dataTransfer = await page.evaluateHandle((text) => {
    const transfer = new DataTransfer();
    transfer.items.add(new File([text], "kestrel.TXT"));
    return transfer;
  }, prose());
  await box.dispatchEvent("drop", { dataTransfer });
  await expect(paragraphs(page)).toHaveCount(10);
  await page
    .getByLabel("Open a file")
    .setInputFiles({ name: "old.txt", mimeType: "text/plain", buffer: Buffer.from([0xe9]) });
  await expect(page.getByText("old.txt:1: found bytes that are not UTF-8")).toBeVisible();
  await expect(box).toHaveValue(prose());

  await box.fill("---js\n{ name: window.ran = true }\n---\n");
  await expect(page.getByText('found front matter in "js"')).toBeVisible();
  await page.getByRole("button", { name: "Bring back the previous draft" }).click();
  await expect(box).toHaveValue(prose());
});

test("a draft stored in the first format opens whole", async ({ page }) => {
  const draft = {
    version: 1,
    file: "k.txt",
    text: prose(),
    name: "Renamed",
    moves: [{ text: PROSE.audit, to: null }],
    ratings: { limits: "opt-in" },
  };
  await page.addInitScript((stored) => localStorage.setItem("bydefault.draft", stored), JSON.stringify(draft));
  await visit(page, "import/");
  const cells = page.getByRole("row", { name: /^Renamed/ }).getByRole("cell");
  await expect(cells.nth(8)).toContainText("Not assessed");
  await expect(cells.nth(9)).toContainText("Opt-in");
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
