/** `npm run bench`: prints the figures in docs/figures.md. With a folder as its argument, the sites are kept there. */
import { mkdtempSync, rmSync } from "node:fs";
import type { AddressInfo } from "node:net";
import { availableParallelism, tmpdir } from "node:os";
import path from "node:path";
import { chromium, type Browser } from "@playwright/test";
import { loadCatalog } from "../lib/catalog";
import { findBrowser, LAUNCH_ARGUMENTS } from "../scripts/find-browser";
import { timeCommand } from "./commands";
import { generate } from "./generate";
import { gzipHost } from "./host";
import { coldLoad, filterTimes, type Load } from "./pages";

const LOADS = 5;
const SHARED = "/compare/?f=sample-9,sample-2,sample-5&diff=1";
const TABLE = ".matrix tbody tr";
const WITHOUT_CHART = [
  "/frameworks/sample-1/",
  "/frameworks/sample-1/harden/?use=shell",
  "/frameworks/sample-1/starter/",
  "/dimensions/limits/",
  "/choose/",
  "/switch/?from=sample-1&to=sample-2",
  "/method/",
];

function median(values: readonly number[]): number {
  const sorted = values.toSorted((a, b) => a - b);
  return ((sorted[Math.floor((sorted.length - 1) / 2)] ?? NaN) + (sorted[Math.floor(sorted.length / 2)] ?? NaN)) / 2;
}

function row(measure: string, figure: string): void {
  console.log(`| ${measure} | ${figure} |`);
}

async function measurePages(browser: Browser, site: string, size: number): Promise<void> {
  const host = await gzipHost(site);
  const origin = `http://127.0.0.1:${(host.address() as AddressInfo).port}`;
  const cases = [
    { name: "404 page (baseline)", route: "/404.html", shows: "h1" },
    { name: "`/` readable", route: "/", shows: TABLE },
    { name: "`/compare/` readable", route: "/compare/", shows: TABLE },
    { name: "`/compare/` down to its last row", route: "/compare/", shows: ".matrix tbody:last-of-type tr:last-child" },
    { name: "Shared link, its table", route: SHARED, shows: TABLE },
    { name: "Shared link, its open cell", route: `${SHARED}&cell=sample-2.sandbox`, shows: "[data-open] h2" },
    { name: "Shared link with a text filter", route: `${SHARED}&q=timeout`, shows: TABLE },
  ].map((one) => ({ ...one, loads: [] as Load[] }));
  // In turns, so that a slow minute of the machine does not fall on one case.
  for (let turn = 0; turn < LOADS; turn++)
    for (const { route, shows, loads } of cases) loads.push(await coldLoad(browser, origin + route, shows));
  const times = cases.map(({ loads }) => median(loads.map(({ readable }) => readable)));
  cases.forEach(({ name }, index) =>
    row(
      `${name}, ${size}`,
      `${times[index]?.toFixed(0)} ms, ${((times[index] ?? NaN) / (times[0] ?? NaN)).toFixed(2)} × baseline`,
    ),
  );

  const all = cases.flatMap(({ route, loads }) => loads.map((load) => ({ route, ...load })));
  for (const route of [...WITHOUT_CHART, "/gaps/", "/import/"])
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

const browser = await chromium.launch({ executablePath: findBrowser(), args: LAUNCH_ARGUMENTS });
for (const size of [12, 256]) await measurePages(browser, at(`site-${size}`), size);
await browser.close();
if (!process.argv[2]) rmSync(folder, { recursive: true });
