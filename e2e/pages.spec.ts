import { CONTROLS, FRAMEWORKS } from "../testing/catalog";
import { expectLinksToLead } from "./support/links";
import { expect, expectAccessible, expectNoOverflow, test, visit } from "./support/test";

const PAGES = [
  "./",
  "compare/?f=bittern,avocet,dunlin&cell=avocet.step-cap",
  "frameworks/avocet/",
  "frameworks/avocet/starter/",
  "frameworks/curlew/harden/?scenario=coding-agent&done=sandbox",
  "dimensions/limits/",
  "standards/",
  "changes/",
  "gaps/",
  "choose/?f=bittern,curlew,egret",
  "switch/?from=bittern&to=avocet",
  "harden/",
  "import/",
  "method/",
  "404.html",
];

for (const address of PAGES) {
  test(`${address} is accessible, light and dark, and fits a phone`, async ({ page }) => {
    await visit(page, address);
    await page.waitForLoadState("networkidle");
    await expect(page).toHaveTitle(/. · ByDefault$/);
    await expect(page.locator("meta[name=description]")).toHaveAttribute("content", /\w/);
    await expectAccessible(page);
    await page.setViewportSize({ width: 375, height: 700 });
    await page.emulateMedia({ colorScheme: "dark" });
    await expectAccessible(page);
    await expectNoOverflow(page);
  });
}

test("every framework's pages fit a phone, and every link within the site leads somewhere", async ({
  page,
  request,
}) => {
  const { frameworks } = await (await request.get("data/frameworks.json")).json();
  const links = await expectLinksToLead(page, request, [
    ...[
      "./",
      "compare/",
      "choose/",
      "method/",
      "standards/",
      "changes/",
      "frameworks/avocet/starter/",
      "frameworks/dunlin/starter/",
    ],
    ...frameworks.flatMap(({ slug }) => [`frameworks/${slug}/`, `frameworks/${slug}/harden/`]),
  ]);
  expect(links.size).toBeGreaterThan(FRAMEWORKS * CONTROLS);
});

test("an unknown address gets the site's own page", async ({ page, faults }) => {
  expect((await page.goto("frameworks/nothing/")).status()).toBe(404);
  await expect(page.getByRole("heading", { name: "Page not found" })).toBeVisible();
  expect(faults.splice(0).filter((fault) => !fault.includes("404"))).toEqual([]);
});

test("the policy refuses an inline script that the build did not write", async ({ page, faults }) => {
  await visit(page, "./");
  await page.evaluate(() =>
    document.head.append(Object.assign(document.createElement("script"), { textContent: "window.ran = true" })),
  );
  expect(await page.evaluate(() => window.ran)).toBeUndefined();
  await expect.poll(() => faults.join()).toContain("Content Security Policy");
  faults.length = 0;
});

test("with its address known, the site has canonical links, a sitemap, previews and a correction form", async ({
  page,
  request,
}) => {
  const site = process.env.BASE_PATH_SITE;
  const own = "https://example.org/agents/frameworks/dunlin/";
  await visit(page, `${site}frameworks/dunlin/`);
  await expect(page.locator("link[rel=canonical]")).toHaveAttribute("href", own);
  await expect(page.locator("meta[property='og:image']")).toHaveAttribute("content", `${own}og.png`);
  await expect(page.getByRole("link", { name: "Suggest a correction" })).toHaveAttribute(
    "href",
    /example\.org\/issues\/new\?template=correction\.yml.*framework=dunlin/,
  );
  const sitemap = await (await request.get(`${site}sitemap.xml`)).text();
  for (const address of [own, `${own}starter/`]) expect(sitemap).toContain(`<loc>${address}</loc>`);
  for (const image of ["og.png", "frameworks/dunlin/og.png"]) {
    const png = await (await request.get(site + image)).body();
    expect([png.readUInt32BE(16), png.readUInt32BE(20)]).toEqual([1200, 630]);
  }
});
