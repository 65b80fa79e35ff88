import { parse } from "csv-parse/sync";
import { CONTROLS, FRAMEWORKS } from "../testing/catalog";
import { readPdf } from "../testing/pdf";
import {
  expect,
  expectAccessible,
  expectNoOverflow,
  expectSameView,
  exported,
  follow,
  test,
  visit,
} from "./support/test";

const CURLEW = "Curlew SDK (Python)";
const FIVE = ["Avocet AI", "Bittern", CURLEW, "Dunlin", "Egret Kit"];
const region = (page, name) => page.getByRole("region", { name, exact: true });
const group = (page, framework, name) => region(page, framework).getByRole("group", { name });

const scenario = (page, name) => page.getByRole("checkbox", { name: new RegExp(`^${name}`) });
const ALL_SCENARIOS = "support-agent,coding-agent,regulated-data,unattended-agent,mcp-integrations";

async function openDetails(page, ...frameworks) {
  for (const name of frameworks) await page.getByRole("button", { name: `Details of ${name}` }).click();
}

async function expectPrinted(fresh, pattern) {
  const { pages, text } = await readPdf(await fresh.pdf({ preferCSSPageSize: true }));
  expect(pages[0].replaceAll(" ", "")).toContain(fresh.url());
  expect(text).toMatch(pattern);
}

test("choosing for a support agent", async ({ page, reopen }) => {
  await visit(page, "./");
  await follow(page, "Choose a framework");
  await expect(scenario(page, "Support agent")).toBeChecked();
  await expectSameView(page, await reopen());
  await openDetails(page, ...FIVE);
  await expect(page.getByText("Ordered by how many must-haves are left to you")).toBeVisible();
  await expect(group(page, "Dunlin", "You would build")).toContainText("Approval gate");
  for (const framework of FIVE)
    await expect(group(page, framework, "You would build")).toContainText(/Injection containment.*Actor attribution/);
  await expect(page.getByText("No framework here is shown to provide in full")).toContainText("Injection containment");
});

test("choosing for a coding agent, then for a profile of one's own", async ({ page, reopen }) => {
  await visit(page, "./");
  await follow(page, "Choose a framework");
  await scenario(page, "Coding agent").check();
  await scenario(page, "Support agent").uncheck();
  await openDetails(page, CURLEW, "Bittern", "Avocet AI");
  await expect(group(page, CURLEW, "Needs a switch")).toContainText(/Offline sandbox.*network_mode="none"/);
  await expect(group(page, "Bittern", "Needs a switch")).toContainText(/Offline sandbox.*DockerExecutionPolicy/);
  await expect(group(page, "Avocet AI", "Needs a switch")).toContainText("allow_internet_access=False");
  for (const warning of ["on the host as your user", "every host variable", "AGENTS.md"])
    await expect(group(page, CURLEW, "Risky defaults here")).toContainText(warning);
  await expect(group(page, CURLEW, "Settings in conflict")).toContainText("“Argument policy” with “Sandbox”");
  await openDetails(page, CURLEW, "Bittern", "Avocet AI");
  await expectSameView(page, await reopen());

  await page.getByRole("button", { name: "Remove Tool timeouts" }).click();
  await page.getByRole("button", { name: "Add a must-have" }).click();
  await page.getByRole("checkbox", { name: "Step cap" }).check();
  const fresh = await reopen();
  await expect(fresh).toHaveURL(/need=sandbox,.*,workspace-config-ignored,step-cap/);
  await expect(fresh.getByRole("list", { name: "Ranking" })).toHaveText(
    await page.getByRole("list", { name: "Ranking" }).textContent(),
  );
  expect(await exported(page, "Copy as markdown")).toContain("| Rank | Framework | Left to you |");
  expect(parse(await exported(page, "Download CSV"), { bom: true })).toHaveLength(FRAMEWORKS + 1);
  await expectPrinted(fresh, /Coding agent, with your changes/);

  await follow(page, `Hardening plan for ${CURLEW}`);
  await expect(page).toHaveURL(/curlew\/harden\/\?scenario=coding-agent&need=sandbox,.*step-cap$/);
  await expect(page.getByText("Must-haves that hold as shipped: Step cap.")).toBeVisible();
});

test("Choose opens with the ranking, briefly, on a phone and in print too", async ({ page }) => {
  await visit(page, `choose/?scenario=${ALL_SCENARIOS}`);
  expect((await page.getByRole("main").innerText()).split(/\s+/).length).toBeLessThan(2000);
  await visit(page, "choose/");
  const { pages } = await readPdf(await page.pdf({ preferCSSPageSize: true }));
  for (const name of FIVE) expect(pages[0]).toContain(name);
  await page.setViewportSize({ width: 375, height: 812 });
  await expect(page.getByRole("list", { name: "Ranking" }).getByRole("heading").first()).toBeInViewport();
});

for (const width of [1440, 375]) {
  test(`at ${width} px a double click removes one must-have, and nothing moves under the pointer`, async ({ page }) => {
    await page.setViewportSize({ width, height: 900 });
    await visit(page, "choose/");
    if (width < 1000) await page.getByRole("button", { name: "Must-haves: 7" }).click();
    const buttons = region(page, "Must-haves").getByRole("listitem").getByRole("button");
    const places = (all) => all.evaluateAll((elements) => elements.map((one) => one.getBoundingClientRect().top));
    const before = await places(buttons);
    await page.getByRole("button", { name: "Remove Approval gate" }).dblclick();
    await expect(page).toHaveURL(/need=injection-containment,per-call-authorization,/);
    expect(await places(buttons)).toEqual(before);
    await page.getByRole("button", { name: "Restore Approval gate" }).click();
    await expect(page).not.toHaveURL(/need=/);

    await page.getByRole("button", { name: "Add a must-have" }).click();
    const choices = page.getByRole("group", { name: "Add a must-have" }).getByRole("checkbox");
    const listed = await places(choices);
    await choices.nth(1).check();
    await choices.nth(0).uncheck();
    expect(await places(choices)).toEqual(listed);
  });
}

test("a decision record for two scenarios and one language", async ({ page, reopen }) => {
  await visit(page, "./");
  await follow(page, "Choose a framework");
  await scenario(page, "Coding agent").check();
  await page.getByLabel("Language").selectOption("Python");
  await expect(region(page, "Dunlin")).toHaveCount(0);
  await follow(page, `Decision record for ${CURLEW}`);
  await expect(page).toHaveURL(/scenario=support-agent,coding-agent&lang=Python&pick=curlew/);
  const record = page.getByRole("article", { name: "Decision record" });
  await expect(record).toContainText(
    /ranks 2 of 3 Python frameworks\. Avocet AI ranks higher.*0\.22\.0.*2\.54\.0.*Reason for not choosing Avocet/,
  );
  await expect(region(page, "How they differ")).toContainText(/Argument policy.*Opt-in.*Absent/);
  await expect(region(page, "Conditions: set these before going live")).toContainText(
    /inherit_host_environment=False.*needs_approval=True.*Conflict: “Argument policy” with “Sandbox”/,
  );
  await expect(region(page, "Risks that remain")).toContainText(
    /The model's code runs on the host.*Injection containment/,
  );
  await expect(region(page, "How this is known")).toContainText("read in the source (for Avocet AI, by a model)");
  const fresh = await reopen();
  await expect(fresh.getByRole("article")).toHaveText(await record.textContent());
  await expectPrinted(fresh, /^Decision record.*Approved by/);
  expect(await exported(page, "Copy as markdown")).toMatch(
    /^## Decision record: Curlew.*- \[ \] \*\*Approval gate\*\* · Opt-in, checked.*Approved by/s,
  );

  await page.getByLabel("Decision record for").selectOption("avocet");
  await expect(record).toContainText(/The runner-up, Curlew.*What decided it.*Approval gate.*observed/);
  await expect(record).not.toContainText("Reason for not choosing");
  await page.setViewportSize({ width: 375, height: 700 });
  await expectNoOverflow(page);
  await expectAccessible(page);
});

test("a decision record is one A4 page, even for every scenario at once", async ({ page }) => {
  await visit(page, `choose/?scenario=${ALL_SCENARIOS}&pick=avocet`);
  for (const slug of ["avocet", "curlew", "dunlin"]) {
    await page.getByLabel("Decision record for").selectOption(slug);
    await expect(page.getByRole("article")).toContainText(`pick=${slug}`);
    const pdf = await page.pdf({ preferCSSPageSize: true });
    expect(String(pdf)).toMatch(/MediaBox \[0 0 59[45][.\d]* 84[12]/);
    expect((await readPdf(pdf)).pages).toHaveLength(1);
  }
});

test("hardening a framework", async ({ page, reopen }) => {
  await visit(page, "./");
  await page.getByRole("navigation", { name: "Main" }).getByRole("link", { name: "Harden" }).click();
  await page.waitForURL("**/harden/");
  await follow(page, CURLEW);
  const first = region(page, "Do first").getByRole("listitem");
  await expect(first.nth(0)).toContainText(
    /The model's code can read your keys.*inherit_host_environment=False.*env in the agent's shell shows no key/,
  );
  await expect(first.nth(2)).toContainText(/Traces go to the vendor.*set_tracing_disabled\(True\)/);

  await page.getByRole("checkbox", { name: "Shell or code execution" }).uncheck();
  for (const name of ["The model's code can read your keys", "The model's code runs on the host", "Offline sandbox"])
    await expect(page.getByRole("checkbox", { name })).toHaveCount(0);
  await page.getByRole("checkbox", { name: "Traces go to the vendor" }).check();
  await page.getByRole("checkbox", { name: "Approval gate" }).check();
  await expect(page.getByText("1 closed by you")).toBeVisible();
  const fresh = await reopen();
  await expect(fresh.getByRole("checkbox", { name: "Traces go to the vendor" })).toBeChecked();
  await expectSameView(page, fresh);

  expect(await exported(page, "Copy as markdown")).toContain("- [x] **Traces go to the vendor**");
  const [ticket] = parse(await exported(page, "Download CSV"), { bom: true, columns: true });
  expect(ticket).toMatchObject({
    Id: "trace-export",
    Priority: "High",
    Status: "Done",
    Setting: expect.stringContaining("set_tracing_disabled"),
  });
});

test("ticks survive a visit to another page, and another's link does not replace them", async ({ page }) => {
  const tick = (name) => page.getByRole("checkbox", { name });
  await visit(page, "frameworks/curlew/harden/");
  await tick("Traces go to the vendor").check();
  await follow(page, "the assessment");
  await visit(page, "frameworks/curlew/harden/?done=sandbox");
  await expect(tick("Traces go to the vendor")).not.toBeChecked();
  await visit(page, "frameworks/curlew/harden/?scenario=regulated-data");
  await expect(tick("Traces go to the vendor")).toBeChecked();
  await page.getByRole("button", { name: "Clear ticks" }).click();
  await visit(page, "frameworks/curlew/harden/");
  await expect(page.getByText("0 closed by you")).toBeVisible();
  await expect(tick("Traces go to the vendor")).not.toBeChecked();
});

test("a plan opens with five things for the scenario, and gives a setting once", async ({ page }) => {
  await visit(page, "frameworks/curlew/harden/?scenario=support-agent&use=");
  const first = region(page, "Do first").getByRole("listitem");
  await expect(first).toContainText([/^Approval gate/, /^Injection containment/, /^Traces go to the vendor/, /./, /./]);
  await expect(page.getByRole("checkbox", { name: "Partitioned memory" })).toBeVisible();
  await expect(page.getByText("set_tracing_disabled(True)")).toHaveCount(1);
});

test("a plan says where two settings conflict", async ({ page }) => {
  await visit(page, "frameworks/curlew/harden/");
  await expect(
    page.getByRole("listitem").filter({ has: page.getByRole("checkbox", { name: "Argument policy" }) }),
  ).toContainText("ConflictWith “Sandbox”");
});

test("switching from one framework to another", async ({ page, reopen }) => {
  await visit(page, "./");
  await follow(page, "Weigh a switch");
  await page.getByLabel("From", { exact: true }).selectOption("Bittern");
  await page.getByLabel("To", { exact: true }).selectOption("Avocet AI");
  await expect(region(page, "Gained")).toContainText(/Step cap.*9,999.*50 requests.*Shared budget/);
  await expect(region(page, "Risky defaults left behind")).toContainText("Runs can loop without a useful limit");
  await expect(region(page, "Unknown").getByRole("heading", { name: "Redaction" })).toBeVisible();
  const timeouts = region(page, "Unchanged").getByRole("listitem").filter({ hasText: "Tool timeouts" });
  await expect(timeouts).toContainText(/the paths may differ.*30 s for shell commands.*300 s MCP/);
  const fresh = await reopen();
  await expectSameView(page, fresh);
  expect(await exported(page, "Copy as markdown")).toContain("| Gained | Step cap | Opt-in");
  expect(parse(await exported(page, "Download CSV"), { bom: true }).length).toBeGreaterThan(CONTROLS);
  await expectPrinted(fresh, /From Bittern.*Gained.*Lost/);

  expect(await exported(page, "Copy as markdown")).toMatch(
    /the paths may differ.*Bittern was not checked in the source/s,
  );
  await page.getByRole("button", { name: /^Scenarios/ }).click();
  await scenario(page, "Unattended agent").check();
  await expect(page.getByText("Must-haves of Unattended agent")).toContainText("Avocet AI: 2 of 7 met, 1 in part");
  await expect(region(page, "Risky defaults newly met")).not.toContainText("The model's code runs on the host");
});
