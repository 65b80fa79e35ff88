import { parse } from "csv-parse/sync";
import { CONTROLS, FRAMEWORKS } from "../testing/catalog";
import { readPdf } from "../testing/pdf";
import { expect, expectSameView, exported, follow, test, visit } from "./support/test";

const CURLEW = "Curlew SDK (Python)";
const FIVE = ["Avocet AI", "Bittern", CURLEW, "Dunlin", "Egret Kit"];
const region = (page, name) => page.getByRole("region", { name, exact: true });
const group = (page, framework, name) => region(page, framework).getByRole("group", { name });

async function expectPrinted(fresh, pattern) {
  const { pages, text } = await readPdf(await fresh.pdf({ preferCSSPageSize: true }));
  expect(pages[0].replaceAll(" ", "")).toContain(fresh.url());
  expect(text).toMatch(pattern);
}

test.beforeEach(({ page }) => visit(page, "./"));

test("choosing for a support agent", async ({ page, reopen }) => {
  await follow(page, "Choose a framework");
  await page.getByRole("radio", { name: /^Support agent/ }).check();
  await expect(page.getByText("Ordered by how many must-haves are left to you")).toBeVisible();
  await expect(group(page, "Dunlin", "You would build")).toContainText("Approval gate");
  for (const framework of FIVE)
    await expect(group(page, framework, "You would build")).toContainText(/Injection containment.*Actor attribution/);
  await expect(page.getByText("No framework here is shown to provide in full").locator("..")).toContainText(
    "Injection containment",
  );
  await expectSameView(page, await reopen());
});

test("choosing for a coding agent, then for a profile of one's own", async ({ page, reopen }) => {
  await follow(page, "Choose a framework");
  await page.getByRole("radio", { name: /^Coding agent/ }).check();
  await expect(group(page, CURLEW, "Needs a switch")).toContainText(/Offline sandbox.*network_mode="none"/);
  await expect(group(page, "Bittern", "Needs a switch")).toContainText(/Offline sandbox.*DockerExecutionPolicy/);
  await expect(group(page, "Avocet AI", "Needs a switch")).toContainText("allow_internet_access=False");
  for (const warning of ["on the host as your user", "every host variable", "AGENTS.md"])
    await expect(group(page, CURLEW, "Risky defaults here")).toContainText(warning);
  await expectSameView(page, await reopen());

  await page.getByRole("button", { name: "Remove Tool timeouts" }).click();
  await page.getByRole("button", { name: "Add a must-have" }).click();
  await page.getByRole("checkbox", { name: "Step cap" }).check();
  const fresh = await reopen();
  await expect(fresh).toHaveURL(/need=sandbox,.*,workspace-config-ignored,step-cap/);
  await expectSameView(page, fresh);
  expect(await exported(page, "Copy as markdown")).toContain("| Rank | Framework | Left to you |");
  expect(parse(await exported(page, "Download CSV"), { bom: true })).toHaveLength(FRAMEWORKS + 1);
  await expectPrinted(fresh, /Coding agent, with your changes/);
});

test("hardening a framework", async ({ page, reopen }) => {
  await follow(page, "Harden the one you run");
  await follow(page, CURLEW);
  const first = region(page, "Turn off").getByRole("listitem");
  await expect(first.nth(0)).toContainText(
    /Inherited environment.*inherit_host_environment=False.*env in the agent's shell shows no key/,
  );
  await expect(first.nth(2)).toContainText(/Trace export.*set_tracing_disabled\(True\)/);

  await page.getByRole("checkbox", { name: "Shell or code execution" }).uncheck();
  for (const name of ["Inherited environment", "Host execution", "Offline sandbox"])
    await expect(page.getByRole("checkbox", { name })).toHaveCount(0);
  await page.getByRole("checkbox", { name: "Trace export" }).check();
  await page.getByRole("checkbox", { name: "Approval gate" }).check();
  await expect(page.getByText("1 closed by you")).toBeVisible();
  const fresh = await reopen();
  await expect(fresh.getByRole("checkbox", { name: "Trace export" })).toBeChecked();
  await expectSameView(page, fresh);

  expect(await exported(page, "Copy as markdown")).toContain("- [x] **Trace export**");
  const [ticket] = parse(await exported(page, "Download CSV"), { bom: true, columns: true });
  expect(ticket).toMatchObject({
    Id: "trace-export",
    Priority: "High",
    Status: "Done",
    Setting: expect.stringContaining("set_tracing_disabled"),
  });
});

test("a plan says where two settings conflict", async ({ page }) => {
  await visit(page, "frameworks/curlew/harden/");
  await expect(
    page.getByRole("listitem").filter({ has: page.getByRole("checkbox", { name: "Argument policy" }) }),
  ).toContainText("ConflictWith “Sandbox”");
});

test("switching from one framework to another", async ({ page, reopen }) => {
  await follow(page, "Weigh a switch");
  await page.getByLabel("From", { exact: true }).selectOption("Bittern");
  await page.getByLabel("To", { exact: true }).selectOption("Avocet AI");
  await expect(region(page, "Gained")).toContainText(/Step cap.*9,999.*50 requests.*Shared budget/);
  await expect(region(page, "Risky defaults left behind")).toContainText("Endless loop");
  await expect(region(page, "Unknown").getByRole("heading", { name: "Redaction" })).toBeVisible();
  const timeouts = region(page, "Unchanged").getByRole("listitem").filter({ hasText: "Tool timeouts" });
  await expect(timeouts).toContainText(/the paths may differ.*30 s for shell commands.*300 s MCP/);
  const fresh = await reopen();
  await expectSameView(page, fresh);
  expect(await exported(page, "Copy as markdown")).toContain("| Gained | Step cap | Opt-in");
  expect(parse(await exported(page, "Download CSV"), { bom: true }).length).toBeGreaterThan(CONTROLS);
  await expectPrinted(fresh, /From Bittern.*Gained.*Lost/);
});
