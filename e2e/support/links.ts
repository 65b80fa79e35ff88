import { expectNoOverflow, visit } from "./test";

/**
 * Each page fits a phone with everything unfolded, and each link within the site has a target. Returns the links.
 * `inspect` can look at each page as it opens, which saves loading it again.
 */
export async function expectLinksToLead(page, request, addresses, inspect?) {
  await page.setViewportSize({ width: 375, height: 700 });
  const links = new Set();
  for (const address of addresses) {
    await visit(page, address);
    await inspect?.(address);
    await page.evaluate(() => document.querySelectorAll("details").forEach((details) => (details.open = true)));
    await expectNoOverflow(page);
    for (const link of await page.$$eval("a[href]", (all) =>
      all.filter((a) => a.host === location.host).map((a) => a.origin + a.pathname + a.hash),
    ))
      links.add(link);
  }
  const bodies = new Map();
  for (const link of links) {
    const [address, anchor] = link.split("#");
    if (!bodies.has(address))
      bodies.set(address, await (await request.get(address, { failOnStatusCode: true })).text());
    if (anchor && !bodies.get(address).includes(`id="${anchor}"`)) throw new Error(`${link} has no target`);
  }
  return links;
}
