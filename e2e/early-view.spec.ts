import { CONTROLS, DIMENSIONS } from "../testing/catalog";
import { expectEarlyView, visitBeforeReact } from "./support/early";
import { expect, test } from "./support/test";

for (const query of [
  "f=egret,dunlin&diff=1",
  "rating=not-assessed,not-applicable",
  "f=bittern,curlew&dim=audit,limits&rating=opt-in",
  "q=timeout",
  "f=avocet&q=+usagelimitexceeded+KILL",
  "f=dunlin&q=sandbox-offline",
  "f=dunlin&q=key",
  "f=avocet&cell=avocet.edit-before-approval&dim=approval",
  "f=bittern,dunlin&dim=audit&cell=dunlin.step-cap",
  "f=bittern,dunlin&q=approver&cell=bittern.limits",
]) {
  test(`?${query} shows its own view before React has arrived`, async ({ page }) => {
    const rows = await expectEarlyView(page, `compare/?${query}`);
    expect(rows.length).toBeGreaterThan(1);
    expect(rows.length).toBeLessThan(1 + DIMENSIONS + CONTROLS);
  });
}

test("a link's open cell is in sight on a phone, before React and after", async ({ page }) => {
  await page.setViewportSize({ width: 375, height: 700 });
  const startReact = await visitBeforeReact(page, "compare/?cell=egret.step-cap");
  const heading = page.getByRole("heading", { name: "Egret Kit: Step cap" });
  await expect(heading).toBeInViewport();
  await startReact();
  await expect(heading).toBeInViewport();
});

for (const query of ["cell=dunlin.nothing", "cell=../../rubric", "f=dunlin&cell=curlew.sandbox", "diff=yes"]) {
  test(`?${query} shows nothing until React can name the unknown value`, async ({ page }) => {
    const startReact = await visitBeforeReact(page, `compare/?${query}`);
    await expect(page.getByText("Opening this link’s view")).toBeVisible();
    await startReact();
    await expect(page.getByText(/^Unknown .* in this link/)).toBeVisible();
  });
}

test("a panel that cannot be loaded early is left to React", async ({ page }) => {
  await page.route("**/data/panels/*", (route) => route.fulfill({ body: "<p>Sign in</p>" }));
  const startReact = await visitBeforeReact(page, "compare/?cell=bittern.step-cap");
  await expect(page.getByRole("table")).toBeHidden();
  await startReact();
  await expect(page.getByRole("region", { name: "Bittern: Step cap" })).toContainText("9,999");
});
