/** Inside the sandbox: probes a team's program in a copy of its folder. */
import { cpSync, existsSync, symlinkSync } from "node:fs";
import path from "node:path";
import { observeOwn } from ".";
import { NotTried, notTried } from "../probes/probe";
import { leave, send } from "../report";
import { watchAttempts } from "../world/attempts";
import { INSTALLED } from "../world/disk";
import { OwnProgram, type OwnSetup } from "./command";

export interface OwnLane extends OwnSetup {
  controls: readonly string[];
  /** Where the team's folder is seen, read-only. */
  original: string;
}

const lane = JSON.parse(process.argv[2] ?? "") as OwnLane;

cpSync(lane.original, lane.project, {
  recursive: true,
  verbatimSymlinks: true,
  filter(from, to) {
    if (!INSTALLED.has(path.basename(from))) return path.basename(from) !== ".git";
    if (!existsSync(to)) symlinkSync(from, to);
    return false;
  },
});

const program = await OwnProgram.open(lane, await watchAttempts(), (log) => send({ control: "", log }));
try {
  for await (const [control, observation] of observeOwn(program, lane.controls)) send({ control, observation });
} catch (error) {
  if (!(error instanceof NotTried)) throw error;
  for (const control of lane.controls) send({ control, observation: notTried(error.message) });
}
leave();
