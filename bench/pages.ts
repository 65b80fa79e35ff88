import { chromium, type Browser, type Page } from "@playwright/test";
import { findBrowser, LAUNCH_ARGUMENTS } from "../scripts/find-browser";

const SLOW_LINE = { offline: false, latency: 150, downloadThroughput: 1_600_000 / 8, uploadThroughput: 750_000 / 8 };
const CPU_SLOWDOWN = 4;

export interface Load {
  /** The later of largest contentful paint and the end of HTML parsing, and of the moment when `shows` did. */
  readable: number;
  /** That moment alone. */
  shown: number;
  shift: number;
  scriptBytes: number;
}

// Source text, since the TypeScript loader adds helpers to functions that the page does not have.
const watch = (shows: string): string => `
  window.seen = { paint: 0, shift: 0, shown: 0 };
  new PerformanceObserver((list) => (seen.paint = list.getEntries().at(-1).startTime)).observe({ type: "largest-contentful-paint", buffered: true });
  new PerformanceObserver((list) => list.getEntries().forEach((entry) => (seen.shift += entry.value))).observe({ type: "layout-shift", buffered: true });
  (function look() {
    const visible = [...document.querySelectorAll(${JSON.stringify(shows)})].some((element) => element.checkVisibility());
    if (visible) setTimeout(() => (seen.shown = performance.now()));
    else requestAnimationFrame(look);
  })();`;

const RESULT = `({
  readable: Math.max(seen.paint, seen.shown, performance.getEntriesByType("navigation")[0].domInteractive),
  shown: seen.shown,
  shift: seen.shift,
  scriptBytes: performance.getEntriesByType("resource").filter(({ name }) => name.endsWith(".js")).reduce((sum, entry) => sum + entry.encodedBodySize, 0),
})`;

export function launchBrowser(): Promise<Browser> {
  return chromium.launch({ executablePath: findBrowser(), args: LAUNCH_ARGUMENTS });
}

async function slowPage(browser: Browser, slowLine: boolean): Promise<Page> {
  const page = await browser.newPage({ viewport: { width: 1440, height: 900 } });
  const session = await page.context().newCDPSession(page);
  await session.send("Network.enable");
  if (slowLine) await session.send("Network.emulateNetworkConditions", SLOW_LINE);
  await session.send("Emulation.setCPUThrottlingRate", { rate: CPU_SLOWDOWN });
  return page;
}

/** One load with an empty cache. `shows` is a selector for something that must be visible. */
export async function coldLoad(browser: Browser, address: string, shows = "h1"): Promise<Load> {
  const page = await slowPage(browser, true);
  await page.addInitScript(watch(shows));
  await page.goto(address, { waitUntil: "networkidle" });
  while (!(await page.evaluate("seen.shown"))) await page.waitForTimeout(200);
  const load = await page.evaluate<Load>(RESULT);
  await page.close();
  return load;
}

// Search is the one button that every page has. React takes over a page as a whole, so it stands for them all.
const KEEP_CLICKING = `
  window.answered = new Promise((done) => {
    const clicking = setInterval(() => document.querySelector("header button[aria-keyshortcuts]")?.click(), 50);
    new MutationObserver(() => {
      clearInterval(clicking);
      requestAnimationFrame(() => setTimeout(() => done(performance.now())));
    }).observe(document, { subtree: true, attributeFilter: ["open"] });
  });`;

/** From the start of a load with an empty cache to the paint that answers a click, for a reader who keeps trying. */
export async function firstClick(browser: Browser, address: string): Promise<number> {
  const page = await slowPage(browser, true);
  await page.addInitScript(KEEP_CLICKING);
  await page.goto(address, { waitUntil: "commit" });
  const time = await page.evaluate<number>("answered");
  await page.close();
  return time;
}

/**
 * For each of six uses of a filter, the time to the next paint and to the paint that shows the changed table. `event`
 * is the first that the page sees.
 */
export async function filterTimes(
  browser: Browser,
  address: string,
  event: "click" | "input",
  operate: (page: Page, turn: number) => Promise<unknown>,
): Promise<[next: number, table: number][]> {
  const page = await slowPage(browser, false);
  await page.goto(address, { waitUntil: "networkidle" });
  await page.evaluate(`addEventListener("${event}", ({ timeStamp }) => {
    const paint = () => new Promise((done) => requestAnimationFrame(() => setTimeout(() => done(performance.now() - timeStamp))));
    const changed = new Promise((done) => new MutationObserver(done).observe(document.querySelector(".matrix"), { subtree: true, childList: true, attributes: true }));
    window.painted = Promise.all([paint(), changed.then(paint)]);
  }, true)`);
  const times: [number, number][] = [];
  for (let turn = 1; turn <= 6; turn++) {
    await page.waitForTimeout(800);
    await operate(page, turn);
    times.push(await page.evaluate<[number, number]>("painted"));
  }
  await page.close();
  return times;
}
