/** `npm run bench:loads -- SITE… [--turns N]`: times only the loads, of sites that are built already. */
import { parseArgs } from "node:util";
import { timeLoads } from "./loads";
import { launchBrowser } from "./pages";
import { row } from "./report";

const { positionals: sites, values } = parseArgs({
  allowPositionals: true,
  options: { turns: { type: "string", default: "5" } },
});
if (!sites.length || !/^[1-9]\d*$/.test(values.turns)) {
  console.error("Usage: npm run bench:loads -- SITE… [--turns N], where a SITE is a folder that `build` wrote.");
  process.exit(2);
}

const browser = await launchBrowser();
const rows = await timeLoads(browser, sites, Number(values.turns));
await browser.close();
row("Measure", ...sites);
row("---", ...sites.map(() => "---"));
for (const cells of rows) row(...cells);
