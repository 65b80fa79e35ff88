import { CONTROLS } from "../testing/catalog";
import { readPdf } from "../testing/pdf";
import { copied, downloaded, expect, follow, test, visit } from "./support/test";

test("a framework's page opens with its gap and its worst risks, and both lead on", async ({ page }) => {
  await visit(page, "frameworks/curlew/");
  const gap = page.getByRole("region", { name: `The gap, over ${CONTROLS} controls` });
  const risks = page.getByRole("region", { name: "Worst risky defaults" });
  for (const part of [gap, risks]) await expect(part).toBeInViewport({ ratio: 1 });
  await expect(gap).toContainText(new RegExp(`as shipped\\s*1\\b.*switch on\\s*7\\b.*build\\s*${CONTROLS - 7}`));
  await expect(risks.getByRole("listitem")).toHaveText([
    /Traces go to the vendor/,
    /The model's code can read your keys/,
    /The model's code runs on the host/,
  ]);
  await risks.getByRole("link", { name: "The model's code runs on the host" }).click();
  await expect(page.getByRole("heading", { name: "The model's code runs on the host", exact: true })).toBeInViewport();
  await follow(page, "6 opt-in");
  await expect(page.getByRole("main")).toContainText("6 matching cells");
});

test("a framework without a recorded risky default is not called safe", async ({ page }) => {
  await visit(page, "frameworks/egret/");
  await expect(page.getByRole("region", { name: "Worst risky defaults" })).toContainText("does not show");
});

for (const width of [1440, 375]) {
  test(`the name stays in view at any anchor, and covers none, at ${width} px`, async ({ page }) => {
    await page.setViewportSize({ width, height: 700 });
    for (const place of ["#limits", "#sandbox", "#risk-host-execution", "#clean-stop", "starter/#build"]) {
      await page.goto("about:blank");
      await visit(page, `frameworks/avocet/${place}`);
      const bar = page.locator(".name-bar");
      await expect(bar.getByText("Avocet AI")).toBeInViewport({ ratio: 1 });
      const { x, y, height } = await bar.boundingBox();
      expect(await page.evaluate((at) => document.elementFromPoint(...at).textContent, [x + 5, y + 20])).toBe(
        "Avocet AI",
      );
      expect((await page.locator(place.replace("starter/", "")).boundingBox()).y).toBeGreaterThan(y + height);
    }
  });
}

test("a setting has a copy button, and a name beside it has none", async ({ page }) => {
  await visit(page, "frameworks/bittern/");
  const entry = page.locator("#durable-record");
  await expect(entry.locator("dd code")).toHaveText(["Journal(path)", "db", "SystemExit"]);
  await expect(entry.getByRole("button")).toHaveCount(1);
  expect(await copied(page, () => entry.getByRole("button").click())).toBe("Journal(path)");
});

test("the PDF's first page ends with what the plan's page begins with", async ({ page }) => {
  await visit(page, "frameworks/curlew/");
  const { pages, text } = await readPdf(await downloaded(page, page.getByRole("link", { name: "Download PDF" })));
  await follow(page, "Hardening plan");
  const first = pages[0].split("Do first")[1];
  const titles = [...first.matchAll(/\b\d ([A-Z][\w '’-]+?) (?:Turn off|Switch on|Build yourself)/g)].map(
    ([, title]) => title,
  );
  expect(titles).toHaveLength(5);
  for (const [index, title] of titles.entries())
    await expect(
      page.getByRole("main").getByRole("listitem").filter({ hasText: "Done when" }).nth(index),
    ).toContainText(title);
  expect(first).toContain("set_tracing_disabled(True)");
  expect(text).toMatch(/Appendix: standards.*AML\.M0032.*Appendix: evidence.*src\/sandbox\.py/);
});
