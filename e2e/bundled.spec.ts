// The one test of the site that ships. What it expects comes from the data, so correcting a rating cannot break it.
import { mkdtempSync, readdirSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import path from "node:path";
import { serveSite } from "../cli/site/server";
import { edition, findingsOf } from "../lib/model/assessment";
import { describeObserved } from "../lib/model/observation";
import { gradeOf } from "../lib/model/rating";
import { readPdf } from "../testing/pdf";
import { ROOT } from "../testing/samples";
import { expectEarlyView } from "./support/early";
import { expectLinksToLead } from "./support/links";
import { expectAllColumns, expectWholeWords } from "./support/matrix";
import { addressOf, build } from "./support/sites";
import { expect, exported, test, visit } from "./support/test";

// In one worker, so that the site is built once.
test.describe.configure({ mode: "default" });

let folder, server;

test.beforeAll(async () => {
  test.setTimeout(600_000);
  folder = mkdtempSync(path.join(tmpdir(), "bydefault-bundled-"));
  await build("--out", `${folder}/site`);
  server = await serveSite(`${folder}/site`, "", 0);
});

test.afterAll(() => {
  server?.close();
  rmSync(folder, { recursive: true });
});

async function expectFindings(page, framework) {
  const shown = await page.$$eval("li.entry:has(.badge)", (entries) =>
    entries.map((entry) => [entry.id, entry.querySelector(".badge").dataset.grade, entry.textContent]),
  );
  expect(shown).toEqual(
    findingsOf(framework).map((finding) => [
      finding.control,
      gradeOf(finding),
      expect.stringContaining(finding.observed ? describeObserved(finding.observed) : ""),
    ]),
  );
}

test("every bundled framework has its row, findings and PDF, fits a phone, and has no dead link", async ({
  page,
  request,
}) => {
  test.setTimeout(600_000);
  const site = `${addressOf(server)}/`;
  const { frameworks } = await (await request.get(`${site}data/frameworks.json`)).json();
  expect(frameworks).toHaveLength(readdirSync(path.join(ROOT, "content/frameworks")).length);
  await visit(page, `${site}?rows=all`);
  await expect(page.getByRole("rowheader").getByRole("link")).toHaveText(frameworks.map(({ name }) => name));

  const addresses = ["", "compare/", "choose/", "method/"];
  for (const framework of frameworks) {
    const own = `frameworks/${framework.slug}/`;
    const { pages } = await readPdf(await (await request.get(`${site}${own}report.pdf`)).body());
    expect(pages[0]).toContain(`${framework.name} ${edition(framework).join(" · ")}`);
    const hasStarter = findingsOf(framework).some(({ observed }) => observed);
    addresses.push(`${own}harden/`, ...(hasStarter ? [`${own}starter/`] : []));
  }
  const byPage = new Map(frameworks.map((framework) => [`${site}frameworks/${framework.slug}/`, framework]));
  await expectLinksToLead(
    page,
    request,
    [...byPage.keys(), ...addresses.map((address) => site + address)],
    (address) => byPage.has(address) && expectFindings(page, byPage.get(address)),
  );
});

test("the whole catalogue is legible in both matrices, at 1440 px and on paper", async ({ page }) => {
  const size = readdirSync(path.join(ROOT, "content/frameworks")).length;
  for (const [route, role] of [
    ["", "rowheader"],
    ["compare/", "columnheader"],
  ]) {
    await page.setViewportSize({ width: 1440, height: 900 });
    await page.emulateMedia({ media: "screen" });
    await visit(page, `${addressOf(server)}/${route}`);
    await expect(page.getByRole(role).getByRole("link")).toHaveCount(size);
    await expectAllColumns(page);
    // A4 on its side, within its margins.
    await page.setViewportSize({ width: 1046, height: 720 });
    await page.emulateMedia({ media: "print" });
    await expectAllColumns(page);
    await page.setViewportSize({ width: 375, height: 700 });
    await page.emulateMedia({ media: "screen" });
    await expectWholeWords(page);
  }
});

test("with every scenario at once, Choose stays short and each decision record is one page", async ({
  page,
  request,
}) => {
  test.setTimeout(600_000);
  const site = `${addressOf(server)}/`;
  const { scenarios } = await (await request.get(`${site}data/rubric.json`)).json();
  const address = `${site}choose/?scenario=${scenarios.map(({ id }) => id)}`;
  await visit(page, address);
  expect((await page.getByRole("main").innerText()).split(/\s+/).length).toBeLessThan(2000);
  const slugs = readdirSync(path.join(ROOT, "content/frameworks")).map((file) => path.parse(file).name);
  await visit(page, `${address}&pick=${slugs[0]}`);
  for (const slug of slugs) {
    await page.getByLabel("Decision record for").selectOption(slug);
    await expect(page.getByRole("article")).toContainText(`pick=${slug}`);
    expect((await readPdf(await page.pdf({ preferCSSPageSize: true }))).pages, slug).toHaveLength(1);
  }
});

test.describe("at the root, with no address of its own or for corrections", () => {
  test.use({ baseURL: ({}, provide) => provide(`${addressOf(server)}/`) });

  const firstFramework = async (request) => (await (await request.get("data/frameworks.json")).json()).frameworks[0];

  test("a cell's details, the CSV writer, the chart and the search arrive when needed", async ({ page, request }) => {
    const { slug, name } = await firstFramework(request);
    await expectEarlyView(page, `compare/?f=${slug}&cell=${slug}.step-cap`);
    await expect(page.getByRole("region", { name: `${name}: Step cap` })).not.toContainText("Loading…");
    expect(await exported(page, "Download CSV")).toContain("Step cap");
    await visit(page, `gaps/?f=${slug}`);
    await expect(page.locator("g.cursor-pointer").first()).toContainText(name);
    await page.keyboard.press("/");
    await page.keyboard.type(name);
    await page.getByRole("listbox").getByRole("option").filter({ hasText: name }).first().click();
    await page.waitForURL(({ pathname }) => pathname.startsWith("/frameworks/"));
  });

  test("no correction is offered", async ({ page, request }) => {
    const { slug } = await firstFramework(request);
    for (const address of [`frameworks/${slug}/`, `compare/?f=${slug}&cell=${slug}.step-cap`, "method/"]) {
      await visit(page, address);
      await expect(page.getByRole("link", { name: "Suggest a correction" })).toHaveCount(0);
    }
    await expect(page.getByText("edit its finding")).toHaveCount(1);
  });

  test("the feed has its type and relative links", async ({ request }) => {
    const served = await request.get("changes/feed.xml");
    expect(served.headers()["content-type"]).toBe("application/atom+xml; charset=utf-8");
    expect(await served.text()).toContain('href="/changes/feed.xml"');
  });

  test("an unknown address gets the site's own page", async ({ page, faults }) => {
    expect((await page.goto("frameworks/nothing/")).status()).toBe(404);
    await expect(page.getByRole("heading", { name: "Page not found" })).toBeVisible();
    expect(faults.splice(0).filter((fault) => !fault.includes("404"))).toEqual([]);
  });
});
