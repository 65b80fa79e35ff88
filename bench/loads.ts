/** The loads of built sites, each against its own baseline. */
import { readFileSync } from "node:fs";
import type { AddressInfo } from "node:net";
import path from "node:path";
import type { Browser } from "@playwright/test";
import { BASELINE, gzipHost } from "./host";
import { coldLoad, firstClick } from "./pages";
import { median } from "./report";

const TABLE = ".matrix tbody tr";

/** Three of the first twelve frameworks, with differences only. */
export function sharedLink(site: string): string {
  const { frameworks } = JSON.parse(readFileSync(path.join(site, "data/frameworks.json"), "utf8")) as {
    frameworks: { slug: string }[];
  };
  return `/compare/?f=${[8, 1, 4].flatMap((place) => frameworks[place]?.slug ?? []).join()}&diff=1`;
}

interface Measure {
  name: string;
  /** The name of the measure that it is a multiple of. */
  against?: string;
  take: (origin: string, site: string) => Promise<number>;
}

function measures(browser: Browser): Measure[] {
  const readable = async (address: string, shows = TABLE): Promise<number> =>
    (await coldLoad(browser, address, shows)).readable;
  const against = "`/compare/` baseline";
  return [
    ...["/", "/compare/"].flatMap((route): Measure[] => [
      { name: `\`${route}\` baseline`, take: (origin) => readable(origin + BASELINE + route) },
      { name: `\`${route}\` readable`, against: `\`${route}\` baseline`, take: (origin) => readable(origin + route) },
      { name: `\`${route}\` answers its first click`, take: (origin) => firstClick(browser, origin + route) },
    ]),
    {
      name: "`/compare/` to its last row",
      against,
      take: (origin) => readable(`${origin}/compare/`, ".matrix tbody:last-of-type tr:last-child"),
    },
    {
      name: "A shared link, its ratings",
      against,
      take: async (origin, site) => (await coldLoad(browser, origin + sharedLink(site), TABLE)).shown,
    },
    // A note is the largest paint.
    { name: "A shared link, with its notes", against, take: (origin, site) => readable(origin + sharedLink(site)) },
  ];
}

/** A row for each measure: its name, then each site's median and range. The sites must have no base path. */
export async function timeLoads(browser: Browser, sites: readonly string[], turns: number): Promise<string[][]> {
  const hosts = await Promise.all(sites.map(gzipHost));
  const origins = hosts.map((host) => `http://127.0.0.1:${(host.address() as AddressInfo).port}`);
  const all = measures(browser).map((measure) => ({ ...measure, times: sites.map((): number[] => []) }));
  // In turns, so that a slow minute of the machine does not fall on one measure or one site.
  for (let turn = 0; turn < turns; turn++)
    for (const { take, times } of all)
      for (const [place, site] of sites.entries()) times[place]?.push(await take(origins[place] ?? "", site));
  for (const host of hosts) host.close();

  return all.map(({ name, against, times }) => [
    name,
    ...times.map((taken, place) => {
      const baseline = all.find((other) => other.name === against)?.times[place];
      const range = `${Math.min(...taken).toFixed(0)}–${Math.max(...taken).toFixed(0)}`;
      const multiple = baseline ? `, ${(median(taken) / median(baseline)).toFixed(2)} × baseline` : "";
      return `${median(taken).toFixed(0)} ms (${range})${multiple}`;
    }),
  ]);
}
