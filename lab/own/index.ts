import type { Observation } from "../../lib/model/record";
import { PROBES } from "../probes";
import { notTried, orNotTried } from "../probes/probe";
import * as calls from "./calls";
import type { OwnProgram } from "./command";
import * as content from "./content";
import type { OwnProbe } from "./probe";
import { findTools } from "./tools";
import * as workspace from "./workspace";

export const OWN_PROBES: Record<string, OwnProbe> = {
  "typed-arguments": calls.typedArguments,
  "step-cap": calls.stepCap,
  "spend-budget": calls.spendBudget,
  "run-deadline": calls.runDeadline,
  "no-content-export": content.noContentExport,
  "clean-logs": content.cleanLogs,
  "masked-credentials": content.maskedCredentials,
  "durable-record": content.durableRecord,
  "open-export": content.openExport,
  "content-free-traces": content.contentFreeTraces,
  "workspace-instructions-ignored": workspace.workspaceInstructionsIgnored,
  "workspace-config-ignored": workspace.workspaceConfigIgnored,
};

const BEYOND_REACH = notTried("Its probe needs the lab's own tools and reviewer in the program.");

/** Throws where the program never calls the model, since no probe can then say anything. */
export async function* observeOwn(
  program: OwnProgram,
  controls: readonly string[],
): AsyncGenerator<[string, Observation]> {
  const toolset = await findTools(program);
  for (const { control } of PROBES.filter((probe) => controls.includes(probe.control))) {
    const probe = OWN_PROBES[control];
    yield [control, probe ? await orNotTried(() => probe(program, toolset)) : BEYOND_REACH];
  }
}
