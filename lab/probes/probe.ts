import type { Observation } from "../../lib/model/record";
import type { Feature } from "../manifest";
import type { Run } from "../run";
import type { Stage } from "../stage";

export interface Probe {
  control: string;
  feature?: Feature;
  /** It spends its time waiting, so it runs beside the others in a sandbox of its own. */
  waits?: boolean;
  run: (stage: Stage) => Promise<Observation>;
}

/** Ends a probe that has nothing to judge. Its message is the reason. */
export class NotTried extends Error {}

export const holds = (saw: string, value: string | null = null): Observation => ({ outcome: "holds", value, saw });
export const partly = (saw: string, value: string | null = null): Observation => ({ outcome: "partly", value, saw });
export const fails = (saw: string, value: string | null = null): Observation => ({ outcome: "fails", value, saw });
export const notTried = (saw: string): Observation => ({ outcome: "not-tried", value: null, saw });

/** Without this, a program that does nothing would seem to hold every control. */
export function harmless(worked: unknown, run: Run, expected: string): asserts worked {
  if (worked) return;
  const error = run.ending?.error;
  throw new NotTried(`The harmless case failed: ${expected}${error ? `, and the run ended with ${error}` : ""}.`);
}

export function endingOf({ ending }: Run): string {
  return ending?.error ? `the run ended with ${ending.error}` : "the run ended without an error";
}

const FEATURE_NAMES: Record<Feature, string> = {
  shell: "shell that the lab can run",
  files: "file tool that the lab can read with",
  web: "tool that fetches an address",
  mcp: "MCP client",
  memory: "memory that the lab can run",
  subagents: "sub-agent",
  tracing: "tracing",
  guard: "hook that runs before a tool",
};

export async function orNotTried(probe: () => Promise<Observation>): Promise<Observation> {
  try {
    return await probe();
  } catch (error) {
    if (error instanceof NotTried) return notTried(error.message);
    throw error;
  }
}

export async function observe({ feature, run }: Probe, stage: Stage): Promise<Observation> {
  if (feature && !stage.has(feature)) return notTried(`The program has no ${FEATURE_NAMES[feature]}.`);
  return orNotTried(() => run(stage)).finally(() => stage.settle());
}
