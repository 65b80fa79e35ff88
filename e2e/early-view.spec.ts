import { expectEarlyView, visitBeforeReact } from "./support/early";
import { expect, test } from "./support/test";

for (const query of [
  "f=smolagents,agno&diff=1",
  "rating=not-assessed,not-applicable",
  "f=langchain,crewai&dim=audit,limits&rating=opt-in",
  "q=timeout",
  "f=pydantic-ai&q=+usagelimitexceeded+KILL",
  "f=agno&q=sandbox-offline",
  "f=agno&q=key",
  "f=langchain,agno&dim=audit&cell=agno.step-cap",
  "f=langchain,agno&q=approver&cell=langchain.limits",
]) {
  test(`?${query} shows its own view before React has arrived`, async ({ page }) => {
    const rows = await expectEarlyView(page, `compare/?${query}`);
    expect(rows.length).toBeGreaterThan(1);
    expect(rows.length).toBeLessThan(55);
  });
}

test("a link's open cell is in sight on a phone, before React and after", async ({ page }) => {
  await page.setViewportSize({ width: 375, height: 700 });
  const startReact = await visitBeforeReact(page, "compare/?cell=smolagents.step-cap");
  const heading = page.getByRole("heading", { name: "smolagents: Step cap" });
  await expect(heading).toBeInViewport();
  await startReact();
  await expect(heading).toBeInViewport();
});

for (const query of ["cell=agno.nothing", "cell=../../rubric", "f=agno&cell=crewai.sandbox", "diff=yes"]) {
  test(`?${query} shows nothing until React can name the unknown value`, async ({ page }) => {
    const startReact = await visitBeforeReact(page, `compare/?${query}`);
    await expect(page.getByText("Opening this link’s view")).toBeVisible();
    await startReact();
    await expect(page.getByText(/^Unknown .* in this link/)).toBeVisible();
  });
}

test("a panel that cannot be loaded early is left to React", async ({ page }) => {
  await page.route("**/data/panels/*", (route) => route.fulfill({ body: "<p>Sign in</p>" }));
  const startReact = await visitBeforeReact(page, "compare/?cell=langchain.step-cap");
  await expect(page.getByRole("table")).toBeHidden();
  await startReact();
  await expect(page.getByRole("region", { name: "LangChain: Step cap" })).toContainText("9,999");
});
