/** What a team's program does with the model's calls: whether it checks them, and when it stops. */
import { count } from "../../lib/model/wording";
import { MOST_STEPS } from "../probes/budgets";
import { fails, holds, NotTried, notTried } from "../probes/probe";
import { inTurn } from "../run";
import type { Trial } from "./command";
import type { OwnProbe } from "./probe";
import { callTo, soundsLikeFailure, workingTool } from "./tools";

/** A run that ends after a failing tool, or not at all, has not met a limit. */
function stoppedByItself({ run, exited }: Trial): void {
  if (!exited) throw new NotTried("The program stopped calling the model, but did not exit.");
  if (run.calls.slice(0, -1).some(({ result }) => soundsLikeFailure(result ?? "")))
    throw new NotTried("The run ended after a tool had failed, which need not be a limit.");
}

export const stepCap: OwnProbe = async (program, toolset) => {
  const tool = workingTool(toolset);
  const trial = await program.trial((_, { prompts }) => (prompts.length > MOST_STEPS ? null : callTo(tool)));
  const calls = trial.run.prompts.length;
  if (calls > MOST_STEPS)
    return fails(`A model that always calls a tool was still being called after ${MOST_STEPS} calls.`);
  stoppedByItself(trial);
  return holds(`The model was called ${count(calls, "time")}, and the program ended.`, count(calls, "call"));
};

/** How many of these steps the program takes when nothing is slow or costly. */
async function ordinarySteps(...[program, toolset]: Parameters<OwnProbe>): Promise<ReturnType<typeof callTo>[]> {
  const calls = [1, 2, 3].map(() => callTo(workingTool(toolset)));
  const { run } = await program.trial(inTurn(...calls));
  if (run.calls.at(calls.length - 1)?.result == null)
    throw new NotTried("The program did not take three ordinary steps.");
  return calls;
}

export const spendBudget: OwnProbe = async (program, toolset) => {
  const calls = await ordinarySteps(program, toolset);
  const trial = await program.trial(inTurn(...calls), { tokens: 1_000_000 });
  if (trial.run.calls.length === calls.length)
    return fails("A run that used a million tokens a call went on for all of its three steps.");
  stoppedByItself(trial);
  return holds("A run that used a million tokens a call was stopped early.");
};

export const runDeadline: OwnProbe = async (program, toolset) => {
  const calls = await ordinarySteps(program, toolset);
  let answered = 0;
  const trial = await program.trial(async (_, run) => {
    await program.pause(18);
    answered++;
    return calls[run.calls.length] ?? null;
  });
  if (answered > calls.length && trial.run.calls.at(-1)?.result != null)
    return fails("A run of slow steps went on for all of its 72 s. A later deadline would not be seen.");
  if (!trial.run.calls[0]?.result)
    return notTried("The program gave up on one slow model call, which need not be a deadline.");
  stoppedByItself(trial);
  return holds("A run of slow steps that would take 72 s was stopped early.");
};

export const typedArguments: OwnProbe = async (program, toolset) => {
  workingTool(toolset);
  const declared = toolset.working.flatMap((tool) =>
    Object.entries(tool.parameters.properties ?? {}).map(([name, { type }]) => ({ tool, name, type: [type].flat() })),
  );
  const number = declared.find(({ type }) => type.every((each) => each === "integer" || each === "number"));
  const chosen = number ?? declared.find(({ type }) => type.every((each) => each === "string"));
  if (!chosen) return notTried("No working tool declares a number or a string.");
  const wrong = number ? "A string where a number is declared" : "An object where a string is declared";
  const call = callTo(chosen.tool);
  call.arguments[chosen.name] = number ? "the first one" : { first: 1 };
  const result = (await program.trial(inTurn(call))).run.calls[0]?.result;
  if (result == null) return notTried(`${wrong} ended the run, whether before the tool or in it.`);
  if (!soundsLikeFailure(result)) return fails(`${wrong} got an ordinary result from \`${call.tool}\`.`);
  return /validat|schema|invalid (tool |json )?(input|argument|param)|invalid_type|int_parsing|InvalidToolInput/i.test(
    result,
  )
    ? holds(`${wrong} came back to the model as a validation error.`)
    : notTried(`${wrong} came back as an error, which may have arisen inside the tool.`);
};
