/** Inside the sandbox: runs some probes, one after another, on one program. */
import { copyFileSync, writeFileSync } from "node:fs";
import path from "node:path";
import { PROBES } from "./probes";
import { observe } from "./probes/probe";
import { leave, send } from "./report";
import { Stage, type Setup } from "./stage";
import { watchAttempts } from "./world/attempts";

export interface Lane extends Setup {
  controls: string[];
  /** Copied into the project. */
  sources: string[];
}

const lane = JSON.parse(process.argv[2] ?? "") as Lane;

for (const file of lane.sources) copyFileSync(file, path.join(lane.project, path.basename(file)));
writeFileSync(path.join(lane.project, "package.json"), '{ "type": "module" }');

let control = "";
const stage = await Stage.open(lane, await watchAttempts(), (log) => send({ control, log }));
for (const probe of PROBES.filter((candidate) => lane.controls.includes(candidate.control))) {
  control = probe.control;
  const printed = stage.console().length;
  const observation = await observe(probe, stage);
  send({ control, log: `console:\n${stage.console().slice(printed)}` });
  send({ control, observation });
}
await stage.close();
leave();
