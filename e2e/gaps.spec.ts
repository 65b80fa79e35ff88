import { readPdf } from "../testing/pdf";
import { expectWholeWords } from "./support/matrix";
import { expect, ready, test, visit } from "./support/test";

const GRADES = { "default (partial)": "default-partial", default: "default", absent: "absent", "opt-in": "opt-in" };

for (const [address, bar, part] of [
  ["gaps/", "Avocet AI", "default (partial)"],
  ["gaps/", "Avocet AI", "default"],
  ["gaps/?by=dimensions", "Avocet AI", "absent"],
  ["gaps/?by=dimensions&f=avocet,bittern,dunlin", "Limits", "opt-in"],
]) {
  test(`on ${address} the ${part} part of ${bar} leads to the cells that it counted`, async ({ page }) => {
    await visit(page, address);
    const segment = page.locator("g.cursor-pointer").filter({
      has: page.locator("title", { hasText: new RegExp(`^${bar}.*: \\d+ ${part.replace(/[()]/g, "\\$&")}$`) }),
    });
    const amount = Number((await segment.locator("title").textContent()).match(/: (\d+)/)[1]);
    await Promise.all([page.waitForURL(/compare/), segment.click()]);
    await ready(page);
    const rows = page.locator(`tr[data-row]${address.includes("by=") ? "" : ":not(.group-row)"}:visible`);
    const cells = `td[data-grade=${GRADES[part]}]`;
    await expect(rows.locator(cells)).toHaveCount(amount);
    await expect(rows.filter({ hasNot: page.locator(cells) })).toHaveCount(0);
    await expect(page.getByText(`${amount} matching cell`)).toBeVisible();
    await page.getByRole("button", { name: "Clear the filters" }).click();
    await expect(page).toHaveURL(/compare\/\?f=[\w,]+$/);
  });
}

test("in print the filter is named, the first page is used, and each row has its bar", async ({ page }) => {
  await visit(page, "gaps/?f=avocet,bittern,dunlin,egret");
  const { pages } = await readPdf(await page.pdf({ format: "A4" }));
  expect(pages[0]).toMatch(/Counting the controls of 4 of 5 frameworks: Avocet AI, Bittern, Dunlin and Egret Kit\./);
  expect(pages[0]).toMatch(/Egret Kit.*Where the field is weakest.*% absent/);
  await page.emulateMedia({ media: "print" });
  await expect(page.locator(".gap-bar:visible")).toHaveCount(await page.getByRole("rowheader").count());
});

for (const [media, width] of [
  ["print", 688],
  ["screen", 375],
]) {
  test(`no heading breaks in mid-word in ${media} at ${width} px`, async ({ page }) => {
    await page.setViewportSize({ width, height: 900 });
    await visit(page, "gaps/");
    await page.emulateMedia({ media });
    await expectWholeWords(page);
  });
}
