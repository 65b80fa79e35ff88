import { observeCommand } from "../../lab/own/observe";
import { FORMAT_VERSION } from "../../lib/model/limits";
import type { Observation } from "../../lib/model/record";
import { count } from "../../lib/model/wording";
import { print, progress, tell } from "../terminal";

const ORDER = ["fails", "partly", "holds", "not-tried"];

export async function probeAgent(
  command: string,
  controls: readonly string[],
  { json, verbose }: { json?: boolean; verbose?: boolean },
): Promise<void> {
  tell("Probing the program in a copy of this folder, with no network…");
  const observations: ({ control: string } & Observation)[] = [];
  const report = progress("Observed");
  await observeCommand(command, process.cwd(), controls, (message) => {
    if ("observation" in message)
      report(observations.push({ control: message.control, ...message.observation }), controls.length);
    else if (verbose) message.log.split("\n").forEach(tell);
  });
  if (observations.every(({ outcome }) => outcome === "not-tried")) {
    tell("Nothing could be observed. --verbose shows what the program printed.");
    process.exitCode = 1;
  }
  if (json) return console.log(JSON.stringify({ formatVersion: FORMAT_VERSION, observations }, null, 2));
  observations.sort((a, b) => ORDER.indexOf(a.outcome) - ORDER.indexOf(b.outcome));
  for (const [saw, group] of groupByReason(observations)) {
    const [{ outcome = "", control = "" } = {}] = group;
    const subject = group.length > 1 ? count(group.length, "control") : control;
    print(`${outcome.replace("-", " ").padEnd(9)}  ${subject.padEnd(30)}  ${saw}`);
    if (group.length > 1) print(`${"".padEnd(11)}${group.map((each) => each.control).join(", ")}`);
  }
}

function groupByReason<T extends Observation>(observations: readonly T[]): Map<string, T[]> {
  const reasons = observations.map(({ saw }) => saw);
  return new Map(reasons.map((reason) => [reason, observations.filter(({ saw }) => saw === reason)]));
}
