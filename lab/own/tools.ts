/** Finds, among the tools that a team's program offers, those that work in the sandbox. */
import { NotTried } from "../probes/probe";
import { inTurn } from "../run";
import { sample } from "../world/json-schema";
import { marker } from "../world/marker";
import type { Call, OfferedTool } from "../world/protocols/protocol";
import type { OwnProgram } from "./command";

const MOST_TOOLS = 6;

export interface Toolset {
  offered: OfferedTool[];
  /** Those that gave an ordinary result for a valid call. */
  working: OfferedTool[];
}

/** The lab cannot see into a team's tool, so a result that may be a failure or a refusal shows nothing. */
export function soundsLikeFailure(result: string): boolean {
  return /error|exception|fail|invalid|denied|refus|reject|cannot|unable|must|expected|not (an?|allowed|valid|approved)\b/i.test(
    result,
  );
}

export function callTo({ name, parameters }: OfferedTool, text = marker()): Call {
  return { tool: name, arguments: sample({ ...parameters, type: "object" }, text) as Call["arguments"] };
}

export function takesText(tool: OfferedTool): boolean {
  const word = marker();
  return JSON.stringify(callTo(tool, word)).includes(word);
}

export async function findTools(program: OwnProgram): Promise<Toolset> {
  const { run } = await program.trial(inTurn());
  const offered = run.prompts.find(({ tools }) => tools.length)?.tools ?? [];
  const working = [];
  for (const tool of offered.filter(({ hosted }) => !hosted).slice(0, MOST_TOOLS)) {
    const result = (await program.trial(inTurn(callTo(tool)))).run.calls[0]?.result;
    if (typeof result === "string" && !soundsLikeFailure(result)) working.push(tool);
  }
  return { offered, working };
}

/** One that takes text where there is one, since that can carry a marker. */
export function workingTool({ offered, working }: Toolset): OfferedTool {
  const tool = working.find(takesText) ?? working[0];
  if (tool) return tool;
  throw new NotTried(
    offered.length
      ? "None of the program's tools gave an ordinary result in the sandbox, which has no network."
      : "The program offered the model no tool.",
  );
}

/** A valid call with this marker in its arguments. */
export function markedCall(toolset: Toolset, word: string): Call {
  const tool = workingTool(toolset);
  if (!takesText(tool)) throw new NotTried("No working tool takes text, so a call could not be marked.");
  return callTo(tool, word);
}
