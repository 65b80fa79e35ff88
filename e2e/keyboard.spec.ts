import { prose } from "../testing/samples";
import { copied, expect, ready, test, visit } from "./support/test";

async function tabTo(page, target) {
  for (let presses = 0; presses < 80; presses++) {
    await page.keyboard.press("Tab");
    if (await target.evaluate((element) => element === document.activeElement)) return;
  }
  throw new Error(`Tab does not reach ${target}`);
}

async function press(page, role, name, key = "Enter") {
  await tabTo(page, page.getByRole("main").getByRole(role, { name }).first());
  await Promise.all([role === "link" && page.waitForEvent("load"), page.keyboard.press(key)]);
  await ready(page);
}

test("each job can be done by keyboard alone, in forced colours at 200% zoom", async ({ page }) => {
  await page.setViewportSize({ width: 720, height: 450 });
  await page.emulateMedia({ forcedColors: "active" });
  const start = async (job) => {
    await visit(page, "./");
    await press(page, "link", job);
  };

  await start("Choose a framework");
  await press(page, "checkbox", "Coding agent", "Space");
  await page.keyboard.press("Shift+Tab");
  await page.keyboard.press("Space");
  await press(page, "button", "Must-haves");
  await press(page, "button", "Remove Sandbox");
  expect(await copied(page, () => press(page, "button", "Copy link"))).toContain(
    "scenario=coding-agent&need=sandbox-offline,",
  );

  await start("Harden the one you run");
  await press(page, "link", "Dunlin");
  await press(page, "checkbox", "The model's code can read your keys", "Space");
  await expect(page).toHaveURL(/done=inherited-environment/);

  await start("Weigh a switch");
  await press(page, "combobox", "From", "c");
  await press(page, "combobox", "To", "e");
  await press(page, "button", "Export");
  expect(await copied(page, () => press(page, "button", "Copy as markdown"))).toContain(
    "From Curlew SDK (Python) to Egret Kit",
  );

  await start("Add your own review");
  await tabTo(page, page.getByLabel("Assessment text"));
  await page.keyboard.insertText(prose());
  await press(page, "button", "Confirm the rating of paragraph 1");
  await expect(page.getByText("Stated by the assessor")).toBeVisible();
});

for (const [how, close] of Object.entries({
  Close: (page) => page.getByRole("button", { name: "Close" }).press("Enter"),
  Escape: (page) => page.getByRole("table").getByRole("link", { expanded: true }).press("Escape"),
  Enter: (page) => page.getByRole("table").getByRole("link", { expanded: true }).press("Enter"),
})) {
  test(`${how} on a cell whose row is filtered out leaves focus nearby`, async ({ page }) => {
    await visit(page, "compare/?f=avocet,bittern&dim=limits&cell=bittern.sandbox");
    await close(page);
    const next = page.getByRole("row", { name: /^Limits and kill switch/ });
    await expect(next.getByRole("link").last()).toBeFocused();

    await visit(page, "compare/?f=avocet,bittern&q=no-such-word&cell=bittern.sandbox");
    await close(page);
    await expect(page.getByRole("button", { name: "Clear the filters" })).toBeFocused();
  });
}
