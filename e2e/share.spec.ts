import { expect, expectAccessible, exported, test, visit } from "./support/test";

test("without a clipboard the whole text is offered, selected, and the focus comes back", async ({ page }) => {
  await page.addInitScript(() => delete Navigator.prototype.clipboard);
  await visit(page, "compare/");
  const markdown = await exported(page, "Download markdown");
  expect(markdown.length).toBeGreaterThan(2000);
  const copy = page.getByRole("button", { name: "Copy as markdown" });
  await copy.click();
  const box = page.getByRole("dialog", { name: "Copy by hand" }).getByRole("textbox");
  await expect(box).toBeFocused();
  expect(
    await box.evaluate(({ value, selectionStart, selectionEnd }) => value.slice(selectionStart, selectionEnd)),
  ).toBe(markdown);
  await expectAccessible(page);
  await page.keyboard.press("Escape");
  await expect(box).toBeHidden();
  await expect(copy).toBeFocused();
});

test("a correction is offered where somebody takes it", async ({ page }) => {
  const links = page.getByRole("link", { name: "Suggest a correction" });
  for (const address of ["frameworks/dunlin/", "compare/?cell=dunlin.step-cap", "method/"]) {
    await visit(page, address);
    await expect(links).toHaveCount(1);
    await expect(links).toHaveAttribute("href", /^https:\/\/example\.org\/issues\/new\?/);
  }
  await expect(page.getByText("edit its finding")).toHaveCount(0);
});
