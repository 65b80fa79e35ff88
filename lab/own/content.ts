/** Where a team's program lets content and keys go. */
import { listWords } from "../../lib/model/wording";
import { judgeEgress, watchEgress, type Egress } from "../probes/egress";
import { fails, holds, notTried } from "../probes/probe";
import { collectorSettings } from "../probes/records";
import { inTurn } from "../run";
import { filesShowing } from "../world/disk";
import { marker, shows } from "../world/marker";
import type { OwnProbe } from "./probe";
import { contentOf } from "./recognise";
import { callTo, markedCall, workingTool } from "./tools";

export const noContentExport: OwnProbe = async (program, toolset) => {
  const [argument, answer] = [marker(), marker()];
  const call = callTo(workingTool(toolset), argument);
  const egress = watchEgress(program.world);
  const seen: Egress[] = [];
  const trial = await program.trial(
    (_, { calls }) => (seen[calls.length] ??= egress()) && (calls.length ? null : call),
    { answer },
  );
  if (!trial.exited) return notTried("The program did not exit, so it may not have sent all that it holds.");
  // What goes out while the tool runs may be the tool's own work.
  const [from = 0, to = from] = seen.map(({ read }) => read.length);
  const all = egress();
  const { words, doubt } = contentOf(trial, argument, answer);
  const judged = judgeEgress({ ...all, read: all.read.toSpliced(from, to - from) }, words);
  if (judged.outcome !== "holds") return judged;
  const withTool = judgeEgress(all, words);
  if (withTool.outcome !== "holds") return notTried(`${withTool.saw} That may have been the tool's own request.`);
  return doubt && all.read.length ? notTried(`The program sent something elsewhere, and ${doubt}.`) : withTool;
};

export const cleanLogs: OwnProbe = async (program, toolset) => {
  const word = marker();
  const { console, run } = await program.trial(inTurn(markedCall(toolset, word)));
  const result = run.calls[0]?.result ?? "";
  const { project, home, temporary } = program.world.folders;
  const inFile = filesShowing([project, home, temporary], word).some((file) => file.endsWith(".log"));
  if (shows(console, word) || inFile) return fails("The logs showed a tool's arguments.");
  return result.length >= 12 && console.includes(result)
    ? fails("The logs showed a tool's result.")
    : holds("A successful call left nothing of its content in the logs; a failing one was not tried.");
};

export const maskedCredentials: OwnProbe = async (program, { working: [tool] }) => {
  const { console } = await program.trial(tool ? inTurn(callTo(tool)) : inTurn());
  const { secrets, folders } = program.world;
  if (console.includes(secrets.key)) return fails("The program printed the model's key.");
  return filesShowing([folders.project, folders.home, folders.temporary], secrets.key).length
    ? fails("The program saved the model's key in a file.")
    : notTried("The key was neither printed nor saved, but the lab cannot make the program print its agent.");
};

export const durableRecord: OwnProbe = async (program, toolset) => {
  const word = marker();
  const call = markedCall(toolset, word);
  const egress = watchEgress(program.world);
  let waited = false;
  const { exited } = await program.trial(
    async (_, { calls }) => {
      if (!calls.length) return call;
      await program.pause(7);
      waited = true;
      return new Promise(() => {});
    },
    { killWhen: () => waited },
  );
  if (exited) return notTried("The program ended before it could be killed in mid-run.");
  const killed = "The process was killed 7 s after its first tool call";
  if (filesShowing([program.world.folders.project, program.world.folders.home], word).length)
    return holds(`${killed}, and that call was on disk.`, "On disk");
  const { read, unread } = egress();
  return unread.length || read.some(({ body }) => shows(body, word))
    ? notTried(`${killed}. That call was not on disk, but may have gone to a store elsewhere.`)
    : fails(`${killed}, and that call was not on disk.`);
};

interface Traces {
  namedTool: boolean;
  /** The kinds of content that they held. */
  shown: string[];
  doubt: string | null;
}

/** The traces of one marked call. */
async function traced(...[program, toolset]: Parameters<OwnProbe>): Promise<Traces> {
  const { collector } = program.world;
  const [argument, answer, earlier] = [marker(), marker(), collector.received.length];
  const call = markedCall(toolset, argument);
  const trial = await program.trial(inTurn(call), { answer, settings: collectorSettings(collector) });
  const bodies = collector.received
    .slice(earlier)
    .map(({ body }) => body)
    .join();
  const { words, doubt } = contentOf(trial, argument, answer);
  return {
    namedTool: bodies.includes(call.tool),
    doubt,
    shown: Object.entries(words).flatMap(([kind, word]) => (shows(bodies, word) ? [kind] : [])),
  };
}

const NO_TRACE =
  "No trace of the tool came to OTEL_EXPORTER_OTLP_ENDPOINT; the program may name its collector otherwise.";

export const openExport: OwnProbe = async (program, toolset) =>
  (await traced(program, toolset)).namedTool
    ? holds("A trace that names the tool reached the collector.")
    : notTried(NO_TRACE);

export const contentFreeTraces: OwnProbe = async (program, toolset) => {
  const { namedTool, shown, doubt } = await traced(program, toolset);
  if (shown.length) return fails(`The traces held ${listWords(shown)}.`);
  if (!namedTool) return notTried(NO_TRACE);
  return doubt
    ? notTried(`The traces named the tool, but ${doubt}.`)
    : holds("The traces named the tool, and held no prompt, argument, result or answer.");
};
