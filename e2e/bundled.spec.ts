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
import { expectLinksToLead } from "./support/links";
import { expectAllColumns, expectWholeWords } from "./support/matrix";
import { addressOf, build } from "./support/sites";
import { expect, test, visit } from "./support/test";

// In one worker, so that the site is built once.
test.describe.configure({ mode: "default" });

let folder, server;

test.beforeAll(async () => {
  test.setTimeout(600_000);
  folder = mkdtempSync(path.join(tmpdir(), "bydefault-bundled-"));
  build("--out", `${folder}/site`);
  server = await serveSite(`${folder}/site`, "", 0);
});

test.afterAll(() => {
  server?.close();
  rmSync(folder, { recursive: true });
});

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
    const findings = findingsOf(framework);
    await visit(page, site + own);
    const shown = await page.$$eval("li.entry:has(.badge)", (entries) =>
      entries.map((entry) => [entry.id, entry.querySelector(".badge").dataset.grade, entry.textContent]),
    );
    expect(shown).toEqual(
      findings.map((finding) => [
        finding.control,
        gradeOf(finding),
        expect.stringContaining(finding.observed ? describeObserved(finding.observed) : ""),
      ]),
    );
    const { pages } = await readPdf(await (await request.get(`${site}${own}report.pdf`)).body());
    expect(pages[0]).toContain(`${framework.name} ${edition(framework).join(" · ")}`);
    addresses.push(own, `${own}harden/`, ...(findings.some(({ observed }) => observed) ? [`${own}starter/`] : []));
  }
  await expectLinksToLead(
    page,
    request,
    addresses.map((address) => site + address),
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
