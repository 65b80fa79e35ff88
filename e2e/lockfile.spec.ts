import { expect, expectAccessible, expectNoOverflow, test, visit } from "./support/test";

const MARK = "private-to-this-project";

const UV_LOCK = `version = 1

[[package]]
name = "avocet"
version = "2.0.0"
source = { registry = "https://example.org/${MARK}" }
`;

const PNPM_LOCK = `lockfileVersion: '9.0'
importers:
  apps/new:
    dependencies:
      egret: { specifier: ^7.0.0, version: 7.0.0(zod@4.0.0) }
  apps/old:
    dependencies:
      egret: { specifier: ^6.0.0, version: 6.2.0 }
packages:
  dunlin@3.0.0: {}
`;

const box = (page) => page.getByRole("textbox", { name: "Your lockfile" });
const answer = (page) => page.getByRole("main").getByRole("status").first();
const open = (page, name, buffer) =>
  page.getByLabel("Open a file").setInputFiles({ name, mimeType: "text/plain", buffer: Buffer.from(buffer) });

test.beforeEach(({ page }) => visit(page, "harden/"));

test("a dropped lock opens the plan for its version, and no request carries the file", async ({ page }) => {
  const requests = [];
  page.on("request", (request) => requests.push(request));
  const dataTransfer = await page.evaluateHandle((source) => {
    const transfer = new DataTransfer();
    transfer.items.add(new File([source], "uv.lock"));
    return transfer;
  }, UV_LOCK);
  await page.getByRole("heading", { level: 1 }).dispatchEvent("drop", { dataTransfer });
  await page.waitForURL("**/frameworks/avocet/harden/?v=2.0.0");
  for (const request of requests) {
    expect([request.method(), request.postData()]).toEqual(["GET", null]);
    expect(request.url() + JSON.stringify(request.headers())).not.toContain(MARK);
    expect(new URL(request.url()).search).toMatch(/^(\?v=2\.0\.0)?$/);
  }
});

test("pasted text is told by what it holds", async ({ page }) => {
  await page.evaluate(() => navigator.clipboard.writeText('dunlin@^3.0.0:\n  version "3.2.0"\n'));
  await box(page).press("ControlOrMeta+v");
  await page.waitForURL("**/frameworks/dunlin/harden/?v=3.2.0");
});

test("several frameworks and versions are listed, the project's own first", async ({ page }) => {
  await page.setViewportSize({ width: 375, height: 700 });
  await open(page, "pnpm-lock.yaml", PNPM_LOCK);
  await expect(answer(page).getByRole("link")).toHaveText(["Egret Kit 6.2.0", "Egret Kit 7.0.0", "Dunlin 3.0.0"]);
  await expectNoOverflow(page);
  await expectAccessible(page);
  await answer(page).getByRole("link", { name: "Egret Kit 6.2.0" }).press("Enter");
  await page.waitForURL("**/frameworks/egret/harden/?v=6.2.0");
});

test("a range, no framework and a wrong file are each explained, and the text stays", async ({ page }) => {
  await open(page, "requirements.txt", Buffer.from("\uFEFFavocet[all]>=2.0\r\n", "utf16le"));
  await expect(answer(page)).toContainText("requirements.txt gives only a range, >=2.0.");
  await expect(answer(page).getByRole("link")).toHaveAttribute("href", /\/frameworks\/avocet\/harden\/$/);
  await box(page).fill("requests==2.0.0");
  await page.getByRole("button", { name: "Read the text" }).press("Enter");
  await expect(answer(page)).toContainText("No framework found in the pasted text.");
  await open(page, "notes.md", "We use an agent.");
  await expect(answer(page)).toContainText("Could not read notes.md. It is not a lockfile or a manifest");
  await expect(box(page)).toHaveValue("requests==2.0.0");
});

test("offline, it says that the reader is missing; online again, it goes on", async ({ page, context, faults }) => {
  await context.setOffline(true);
  await open(page, "uv.lock", UV_LOCK);
  await expect(answer(page)).toContainText("could not be loaded");
  await context.setOffline(false);
  await page.waitForURL("**/frameworks/avocet/harden/?v=2.0.0");
  expect(faults.splice(0).filter((fault) => !fault.includes("Failed to load resource"))).toEqual([]);
});
