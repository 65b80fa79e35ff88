import { frameworkSlugs } from "../../lab/framework";
import { Chronicle } from "../../lab/history/chronicle";
import type { Ran } from "../../lab/history/choose";
import { EVERY_CONTROL } from "../../lab/probes";
import { requireSandbox } from "../../lab/sandbox";
import { turnsOf, type Sighting } from "../../lib/model/history";
import { seenIn } from "../../lib/model/record";
import { count } from "../../lib/model/wording";
import { forEachFramework, known, releaseRunner } from "../lab-output";
import { CONTENT } from "../package";
import { print } from "../terminal";

interface Options {
  sample?: number;
  bisect: boolean;
  release?: string;
  again?: boolean;
  only?: string[];
  verbose?: boolean;
}

function printRelease({ notTried, seen }: Pick<Ran, "notTried" | "seen">): void {
  if (notTried) print(`  not tried  ${notTried}`);
  for (const [control, { outcome, saw }] of Object.entries(seen))
    print(`  ${outcome.replace("-", " ").padEnd(9)}  ${control}: ${saw}`);
}

function printHistory(slug: string, ran: readonly Ran[]): void {
  const side = ({ release, observation: { outcome, value } }: Sighting<Ran>): string =>
    `${outcome}${value ? ` (${value})` : ""} at ${release.version}`;
  const turns = turnsOf(ran);
  print(
    `${slug}: ${count(ran.filter(({ notTried }) => !notTried).length, "release")} run, ${count(turns.length, "change")}`,
  );
  for (const { control, from, to } of turns) print(`  ${control}: ${side(from)}, ${side(to)}`);
  for (const { version, notTried } of ran) if (notTried) print(`  ${version} not tried: ${notTried}`);
}

async function follow(slug: string, options: Options): Promise<void> {
  const runner = releaseRunner(options.verbose ?? false);
  const chronicle = await Chronicle.open(CONTENT, slug, runner);
  if (options.release && options.only) {
    const record = await runner({ ...chronicle.job(options.release, options.only), keep: true });
    return printRelease({ notTried: record.notTried, seen: seenIn(record) });
  }
  if (options.release) {
    await chronicle.observe(options.release, undefined, options.again);
    return chronicle
      .ran()
      .filter(({ version }) => version === options.release)
      .forEach(printRelease);
  }
  await chronicle.sample(options.sample);
  await chronicle.refresh();
  if (options.bisect) await chronicle.bisect();
  printHistory(slug, chronicle.ran());
}

export async function run(named: string[], options: Options): Promise<void> {
  const slugs = known(named, frameworkSlugs(), "framework");
  known(options.only ?? [], EVERY_CONTROL, "probe");
  if (options.release && slugs.length > 1) throw new Error("--release needs one framework. Name it by its slug.");
  if ((options.only ?? options.again) && !options.release) throw new Error("--only and --again need --release.");
  await requireSandbox();
  await forEachFramework(slugs, (slug) => follow(slug, options));
}
