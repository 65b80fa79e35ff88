// A team's own site: the packed package, installed elsewhere, on assessments of every depth.
import { execFileSync, spawn } from "node:child_process";
import { once } from "node:events";
import {
  copyFileSync,
  existsSync,
  mkdirSync,
  mkdtempSync,
  readdirSync,
  readFileSync,
  rmSync,
  writeFileSync,
} from "node:fs";
import { tmpdir } from "node:os";
import path from "node:path";
import { parse } from "csv-parse/sync";
import { INVENTED_FILES } from "../testing/catalog";
import { writeFiles } from "../testing/files";
import { prose, ROOT } from "../testing/samples";
import { readPdf } from "../testing/pdf";
import { expectEarlyView } from "./support/early";
import { expect, expectAccessible, expectNoOverflow, test, visit } from "./support/test";

test.describe.configure({ mode: "serial", timeout: 600_000 });

let folder;
const inProject = (name = "") => path.join(folder, "project", name);
// The variables of the `npm test` that started this would point npm back at the checkout.
const cleanEnvironment = () => ({
  ...Object.fromEntries(Object.entries(process.env).filter(([name]) => !/^npm_/i.test(name))),
  TMPDIR: path.join(folder, "tmp"),
});
const run = (cwd, command, ...args) =>
  execFileSync(command, args, { cwd, env: cleanEnvironment(), encoding: "utf8", stdio: "pipe" });
const leftovers = () => readdirSync(path.join(folder, "tmp")).filter((name) => name.startsWith("bydefault"));

test.beforeAll(() => {
  test.setTimeout(600_000);
  folder = mkdtempSync(path.join(tmpdir(), "bydefault-package-"));
  for (const name of ["tmp", "project/ours"]) mkdirSync(path.join(folder, name), { recursive: true });
  const tarball = run(ROOT, "npm", "pack", "--silent", "--pack-destination", folder).trim();
  writeFileSync(inProject("package.json"), "{}");
  run(inProject(), "npm", "install", "--prefer-offline", "--no-audit", "--no-fund", path.join(folder, tarball));
  writeFileSync(inProject("ours/Kestrel v2.txt"), prose());
  copyFileSync(path.join(ROOT, "e2e/fixtures/hostile.md"), inProject("ours/hostile.md"));
  const dunlin = Object.entries(INVENTED_FILES).filter(([name]) => /dunlin|^lab\/application\//.test(name));
  writeFiles(inProject("ours"), Object.fromEntries(dunlin));
});

test.afterAll(() => rmSync(folder, { recursive: true, force: true }));

test("it checks and builds a site with a PDF from prose, and leaves only the output", async () => {
  const bundled = readdirSync(path.join(ROOT, "content/frameworks")).length;
  expect(run(inProject(), "npx", "--no", "bydefault", "check", "ours", "--bundled")).toContain(
    `${bundled + 3} assessments, no problems`,
  );
  run(inProject(), "npx", "--no", "bydefault", "build", "ours", "--site-url", "https://example.org/agents");
  expect(readdirSync(inProject()).sort()).toEqual(["node_modules", "ours", "out", "package-lock.json", "package.json"]);
  expect(leftovers()).toEqual([]);

  const pdf = (slug) => readPdf(readFileSync(inProject(`out/frameworks/${slug}/report.pdf`)));
  expect((await pdf("kestrel-v2")).text).toMatch(/Kestrel.*Default \(suggested\).*Runs stop after 12 turns/);
  expect((await pdf("hostile")).text).toContain('#import "secret": * $x$');
  const cells = parse(readFileSync(inProject("out/data/matrix.csv")), { bom: true }).flat();
  expect(cells).toContain(`'=HYPERLINK("https://example.org")`);
  expect(cells.filter((cell) => /^[=+@-]/.test(cell))).toEqual([]);
});

test("it scans a framework's plain program with the rules and parsers that it ships", () => {
  const [slug] = readdirSync(path.join(ROOT, "lab/frameworks")).filter((name) =>
    existsSync(path.join(ROOT, "lab/frameworks", name, "plain.py")),
  );
  writeFiles(folder, { "app/main.py": readFileSync(path.join(ROOT, "lab/frameworks", slug, "plain.py")) });
  const { frameworks } = JSON.parse(run(inProject(), "npx", "--no", "bydefault", "scan", "../app", "--json"));
  expect(frameworks.find((each) => each.slug === slug).results[0]).toMatchObject({ status: "unset", path: "main.py" });
});

test("it serves them: every page works, hostile text stays text, and the data is as built", async ({
  page,
  request,
}) => {
  const command = "serve ours --port 0 --issues-url mailto:security@example.org".split(" ");
  const server = spawn(process.execPath, ["node_modules/bydefault/bin/bydefault.mjs", ...command], {
    cwd: inProject(),
    env: cleanEnvironment(),
  });
  let output = "";
  for (const stream of [server.stdout, server.stderr]) stream.on("data", (chunk) => (output += chunk));
  try {
    await expect.poll(() => output, { timeout: 300_000 }).toMatch(/localhost:\d+/);
    expect(output).toMatch(/hostile: the PDF's font has no glyph for 代 \(U\+4EE3\)/);
    const site = `http://127.0.0.1:${/localhost:(\d+)/.exec(output)[1]}/`;
    // Two builds, one of them under a base path, give the same data files and PDFs, byte for byte.
    for (const file of [
      "data/frameworks.json",
      "data/rubric.json",
      "data/matrix.csv",
      "data/changes.json",
      "frameworks/dunlin/data.json",
      "frameworks/dunlin/report.pdf",
    ]) {
      const served = await (await request.get(site + file, { failOnStatusCode: true })).body();
      expect(served.equals(readFileSync(inProject(`out/${file}`))), file).toBe(true);
    }
    await page.setViewportSize({ width: 375, height: 700 });
    const own = ["hostile", "kestrel-v2"]
      .flatMap((slug) => [`frameworks/${slug}/harden/`, `frameworks/${slug}/`])
      .reverse();
    const shared = [
      "",
      "compare/?cell=hostile.step-cap",
      "compare/?f=kestrel-v2&cell=kestrel-v2.limits",
      "gaps/?by=dimensions",
      "choose/?need=step-cap",
      "switch/?from=hostile&to=kestrel-v2",
      "dimensions/audit/",
      "harden/",
    ];
    for (const address of [...shared, ...own]) {
      await visit(page, site + address);
      await expect(page.locator("main :is(img, iframe, style, a[href^='javascript:'])"), address).toHaveCount(0);
      await expectNoOverflow(page);
      await expectAccessible(page);
    }
    for (const query of ["cell=hostile.step-cap", "cell=kestrel-v2.limits", "f=kestrel-v2&rating=default"])
      await expectEarlyView(page, `${site}compare/?${query}`);
    await visit(page, `${site}frameworks/hostile/`);
    await expect(page.getByRole("heading", { level: 1 })).toHaveText(
      '</script><img src=x onerror=alert(1)> Агент 代理 🙂 #panic("x")',
    );
    await expect(
      page.getByText("<script>alert(1)</script> ![remote](https://example.org/pixel.png) List<Tool> in __init__.py"),
    ).toBeVisible();
    await expect(page.getByRole("link", { name: "Suggest a correction" })).toHaveAttribute(
      "href",
      /^mailto:security@example\.org\?subject=Correction%3A%20hostile&body=/,
    );
  } finally {
    if (server.kill()) await once(server, "exit");
  }
  expect(leftovers()).toEqual([]);
});
