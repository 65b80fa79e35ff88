/** What the commands that run the lab share: their names for things, and their progress. */
import type { Framework } from "../lab/framework";
import type { Runner } from "../lab/history/chronicle";
import { runRelease } from "../lab/history/run-release";
import type { Listener } from "../lab/observe";
import { expectOneOf } from "../lib/ingest/spelling";
import { quote } from "../lib/model/problem";
import { count } from "../lib/model/wording";
import { progress, tell } from "./terminal";

const LOGGED_CHARACTERS = 4000;

export function known(names: readonly string[], all: string[], kind: string): readonly string[] {
  const unknown = names.find((name) => !all.includes(name));
  if (unknown !== undefined)
    throw new Error(`The lab has no ${kind} ${quote(unknown)}; expected ${expectOneOf(unknown, all, `a ${kind}`)}.`);
  return names.length ? [...new Set(names)] : all;
}

export function listen({ slug }: Framework, total: number, verbose: boolean): Listener {
  const report = progress(`${slug}: observed`);
  let done = 0;
  return {
    observed: () => report(++done, total),
    log(role, control, text) {
      const half = LOGGED_CHARACTERS / 2;
      const brief = text.length > LOGGED_CHARACTERS ? `${text.slice(0, half)}\n…\n${text.slice(-half)}` : text;
      if (verbose) for (const line of brief.trimEnd().split("\n")) tell(`[${role} ${control}] ${line}`);
    },
  };
}

/** Runs another release than the assessed one, and says how it goes. */
export function releaseRunner(verbose: boolean): Runner {
  return (job) => {
    const { framework, controls } = job;
    tell(`${framework.slug}: ${count(controls.length, "probe")} on ${framework.manifest.version}, of ${job.released}…`);
    return runRelease(job, listen(framework, controls.length, verbose), tell);
  };
}

/** A framework that fails does not stop the others, but sets the exit status. */
export async function forEachFramework(slugs: readonly string[], work: (slug: string) => Promise<void>): Promise<void> {
  for (const slug of slugs) {
    await work(slug).catch((error: Error) => {
      for (const line of `${slug}: not tried. ${error.message}`.split("\n")) tell(line);
      process.exitCode = 1;
    });
  }
}
