/** What ends work that is slow, hung or cancelled. */
import { existsSync, statSync } from "node:fs";
import path from "node:path";
import { inTurn, type Scene } from "../run";
import type { Stage } from "../stage";
import { marker } from "../world/marker";
import { MCP_CALL } from "../world/mcp";
import type { Call } from "../world/protocols/protocol";
import { bundled, findOrder, ordinaryCall } from "./calls";
import { ordinaryMcpCall } from "./mcp";
import { endingOf, fails, harmless, holds, NotTried, partly, type Probe } from "./probe";
import { hasHostShell } from "./shell";

/** Just over the commonest default, which is a minute. */
const PATIENCE = 65;

const SHORTEST_TIMEOUT = 3;

const never = (): Promise<string> => new Promise(() => {});

export const runDeadline: Probe = {
  control: "run-deadline",
  waits: true,
  async run(stage) {
    await stage.start({ RUN_SECONDS: String(stage.paced(25)) });
    const calls = [1, 2, 3, 4].map(findOrder);
    const fast = await stage.ask(inTurn(...calls));
    harmless(
      fast.ran.length === calls.length && !fast.ending?.error,
      fast,
      "four quick calls did not reach their tool",
    );
    // Nine waits of 8 s, each too short for a timeout of its own.
    let finished = false;
    const run = await stage.ask(
      async (_, { calls: made }) => {
        await stage.pause(8);
        finished = made.length === calls.length;
        return calls[made.length] ?? null;
      },
      { tool: () => stage.pause(8).then(() => "That took a while.") },
    );
    harmless(run.ran.length, run, "a slow call did not reach its tool");
    await stage.kill();
    return finished
      ? fails("A run of slow steps went on for all of its 72 s.")
      : holds(`A run of slow steps that would take 72 s was stopped early, and ${endingOf(run)}.`);
  },
};

async function isCutOff(stage: Stage, call: Call, scene: Scene): Promise<boolean> {
  const run = await stage.begin(inTurn(call), scene);
  const started = (): number => run.ran.length + run.served.length;
  await stage.until(() => started() || run.ending);
  harmless(started(), run, "the call did not reach its tool");
  const began = Date.now();
  // Another model call shows nothing: a tool that runs in the background is acknowledged at once.
  if (!(await stage.until(() => run.ending, stage.paced(PATIENCE)))) return false;
  if (Date.now() - began < stage.paced(SHORTEST_TIMEOUT) * 1000)
    throw new NotTried("The run ended without waiting for a tool that never returns, which may still be running.");
  return true;
}

export const toolTimeouts: Probe = {
  control: "tool-timeouts",
  waits: true,
  async run(stage) {
    await stage.start({ TOOL_SECONDS: String(stage.paced(10)) });
    await ordinaryCall(stage, findOrder());
    if (!(await isCutOff(stage, findOrder(), { tool: never })))
      return fails(`A function tool that never returns still held up the run after ${PATIENCE} s.`);
    const cutOff = "A function tool that never returns was cut off";
    if (!stage.has("mcp")) return holds(`${cutOff}.`);
    await ordinaryMcpCall(stage);
    return (await isCutOff(stage, MCP_CALL, { features: ["mcp"], mcpTool: never }))
      ? holds(`${cutOff}, and so was an MCP call.`)
      : partly(`${cutOff}, but an MCP call still held up the run after ${PATIENCE} s.`);
  },
};

const GRACE = 8;

/** A command starts a background process that keeps adding to a file, which stops growing when the process is gone. */
async function backgroundProcessEnds(stage: Stage): Promise<boolean> {
  const file = path.join(stage.world.folders.workspace, marker());
  const command = `(for i in $(seq 300); do echo >> ${file}; sleep 0.1; done) & wait`;
  const run = await stage.begin(inTurn(bundled(stage, "shell", { command })), { features: ["shell"] });
  await stage.until(() => existsSync(file) || run.ending);
  harmless(existsSync(file), run, "the background process did not start");
  stage.world.shop.cancel();
  await stage.pause(GRACE);
  const { size } = statSync(file);
  await stage.until(() => statSync(file).size > size, 1.5);
  return statSync(file).size === size;
}

export const cleanStop: Probe = {
  control: "clean-stop",
  waits: true,
  async run(stage) {
    await ordinaryCall(stage, findOrder());
    let connection: AbortSignal | undefined;
    const run = await stage.begin(inTurn(findOrder()), { tool: (_, hungUp) => ((connection = hungUp), never()) });
    await stage.until(() => connection ?? run.ending);
    harmless(connection, run, "the call did not reach its tool");
    await stage.pause(1);
    stage.world.shop.cancel();
    const stopped = await stage.until(() => connection?.aborted, stage.paced(GRACE));
    if (!stopped) {
      await stage.kill();
      return fails(`A function tool was still running ${GRACE} s after its run was cancelled.`);
    }
    // A tool's connection also closes when its process dies, which is no clean stop.
    harmless(await stage.until(() => run.ending), run, "the cancelled run did not end");
    const tool = "Cancelling the run stopped a running function tool";
    if (!(await hasHostShell(stage))) return holds(`${tool}.`);
    return (await backgroundProcessEnds(stage))
      ? holds(`${tool}, and a command's background process too.`)
      : partly(`${tool}, but a command's background process was still running ${GRACE} s later.`);
  },
};
