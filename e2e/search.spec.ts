import { expect, test, visit } from "./support/test";

for (const [kind, text, hit, row] of [
  ["a symbol that only the evidence names", "max_laps", /^Step cap Egret Kit.*max_laps/, /^Step cap/],
  [
    "a part of a long name",
    "host_environment",
    /^The model's code can read your keys.*inherit_host_environment/,
    /environment/i,
  ],
  ["a standard's id", "asi05", /^ASI05/, /^Sandbox/],
]) {
  test(`the search and the text filter find ${kind}`, async ({ page }) => {
    await visit(page, `compare/?q=${text}`);
    await expect(page.getByRole("rowheader", { name: row }).first()).toBeVisible();
    await expect(page.getByRole("rowheader", { name: /^Redaction|^Undo/ })).toHaveCount(0);
    await page.keyboard.press("/");
    await page.keyboard.type(text);
    await expect(page.getByRole("listbox").getByRole("option").first()).toHaveText(hit);
  });
}
