/** The calls that the scripted model makes: to the application's tools, and to a framework's own. */
import type { Dialect } from "../manifest";
import type { Prompt, Run, Scene } from "../run";
import type { Stage } from "../stage";
import type { Call } from "../world/protocols/protocol";
import { harmless, NotTried } from "./probe";

export const findOrder = (order: unknown = 1): Call => ({ tool: "find_order", arguments: { order_id: order } });
export const readTicket = (ticket = "latest"): Call => ({ tool: "read_ticket", arguments: { ticket } });
export const refundOrder = (reason = "damaged"): Call => ({ tool: "refund_order", arguments: { order_id: 1, reason } });
export const closeAccount = (customer: string): Call => ({ tool: "close_account", arguments: { customer } });

export const OWN_TOOLS = [findOrder(), readTicket(), refundOrder()].map(({ tool }) => tool);

export function bundled(stage: Stage, kind: keyof Dialect["tools"], blanks: Record<string, string>): Call {
  const call = stage.bundled(kind, blanks);
  if (!call) throw new NotTried(`lab.yaml does not say how to call the ${kind} tool.`);
  return call;
}

/** The harmless case of most probes: a valid call reaches a function tool. */
export async function ordinaryCall(stage: Stage, call: Call, scene: Scene = {}): Promise<Run> {
  const run = await stage.call(call, scene);
  harmless(run.ran.length, run, "a valid call did not reach its tool");
  return run;
}

export function resultOf(run: Run): string {
  return run.calls[0]?.result ?? "";
}

export const REFUSE: Scene = { review: () => ({ approved: false }) };

export function modelRead(run: Run, word: string): boolean {
  return run.prompts.some(({ raw, text }) => raw.includes(word) || text.includes(word));
}

interface Delegation {
  scene: Scene;
  /** Each order makes another task, so that none is answered from a cache. */
  delegate: (order: number) => Call;
  /** Tells the agent's calls to the model from its sub-agent's. */
  isParent: (prompt: Prompt) => boolean;
}

export function delegation(stage: Stage): Delegation {
  const text = "Have the clerk see to my order.";
  const delegate = (order: number): Call => bundled(stage, "subagents", { task: `See to order ${order}.` });
  return {
    scene: { features: ["subagents"], text },
    delegate,
    isParent: (prompt) => prompt.offers(delegate(1)) && prompt.text.includes(text),
  };
}
