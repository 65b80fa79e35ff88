/** `npm run bench`: prints the figures in docs/figures.md. With a folder as its argument, the sites are kept there. */
import { mkdtempSync, rmSync } from "node:fs";
import type { AddressInfo } from "node:net";
import { availableParallelism, tmpdir } from "node:os";
import path from "node:path";
import type { Browser } from "@playwright/test";
import { loadCatalog } from "../lib/catalog";
import { timeCommand } from "./commands";
import { generate } from "./generate";
import { gzipHost } from "./host";
import { sharedLink, timeLoads } from "./loads";
import { coldLoad, filterTimes, launchBrowser, type Load } from "./pages";
import { median, row } from "./report";

const LOADS = 5;
const WITHOUT_CHART = [
  "/",
  "/compare/",
  "/frameworks/sample-1/",
  "/frameworks/sample-1/harden/?use=shell",
  "/frameworks/sample-1/starter/",
  "/dimensions/limits/",
  "/choose/",
  "/choose/?pick=sample-1",
  "/switch/?from=sample-1&to=sample-2",
  "/method/",
  "/changes/",
];

async function measurePages(browser: Browser, site: string, size: number): Promise<void> {
  const host = await gzipHost(site);
  const origin = `http://127.0.0.1:${(host.address() as AddressInfo).port}`;
  for (const [name, figure = ""] of await timeLoads(browser, [site], LOADS)) row(`${name}, ${size}`, figure);

  const all: (Load & { route: string })[] = [];
  for (const route of [...WITHOUT_CHART, sharedLink(site), "/gaps/", "/import/"])
    all.push({ route, ...(await coldLoad(browser, origin + route)) });
  const [heaviest] = all
    .filter(({ route }) => !/gaps|import/.test(route))
    .sort((a, b) => b.scriptBytes - a.scriptBytes);
  const [shakiest] = all.toSorted((a, b) => b.shift - a.shift);
  row(
    `Most gzipped JavaScript, ${size}`,
    `${((heaviest?.scriptBytes ?? NaN) / 1000).toFixed(1)} kB on ${heaviest?.route}`,
  );
  row(`Worst layout shift, ${size}`, `${shakiest?.shift.toFixed(4)} on ${shakiest?.route}`);

  const filters = {
    "Differences only": await filterTimes(browser, `${origin}/compare/`, "click", (page) =>
      page.getByLabel("Differences only").click(),
    ),
    "Language filter on `/`": await filterTimes(browser, origin, "input", (page, turn) =>
      page.getByLabel("Language", { exact: true }).selectOption(turn % 2 ? "TypeScript" : ""),
    ),
  };
  for (const [name, taken] of Object.entries(filters)) {
    const [next, table] = [taken.map(([first]) => first), taken.map(([, second]) => second)];
    row(
      `${name}, ${size}`,
      `next paint ${median(next).toFixed(0)} ms (slowest ${Math.max(...next).toFixed(0)}), table ${median(table).toFixed(0)} ms`,
    );
  }
  host.close();
}

const folder = process.argv[2] ?? mkdtempSync(path.join(tmpdir(), "bydefault-bench-"));
const at = (name: string | number): string => path.join(folder, String(name));
const catalog = loadCatalog({ content: "content" });
for (const size of [12, 256, 2560]) generate(at(size), size, catalog);
console.log(`Node ${process.version}, ${availableParallelism()} cores\n\n| Measure, frameworks | Figure |\n|---|---|`);

const small = await timeCommand("build", at(12), "--out", at("site-12"));
const large = await timeCommand("build", at(256), "--out", at("site-256"));
row("Build, 12", `${small.seconds.toFixed(1)} s, ${(small.peakBytes / 1e9).toFixed(2)} GB`);
row(
  "Build, 256",
  `${large.seconds.toFixed(1)} s, ${(large.seconds / small.seconds).toFixed(2)} × the build of 12, ${(large.peakBytes / 1e9).toFixed(2)} GB`,
);
const [few, many] = [await timeCommand("check", at(256)), await timeCommand("check", at(2560))];
row(
  "`check`, 2,560",
  `${many.seconds.toFixed(1)} s, ${(many.seconds / few.seconds).toFixed(2)} × the ${few.seconds.toFixed(1)} s for 256`,
);

const browser = await launchBrowser();
for (const size of [12, 256]) await measurePages(browser, at(`site-${size}`), size);
await browser.close();
if (!process.argv[2]) rmSync(folder, { recursive: true });
