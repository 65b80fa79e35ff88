// Stands for your application: where requests come from, its limits, its tools' service, its reviewer and its policy.
// It holds no safeguard. Replace it with your own server or queue worker.
import { mkdirSync } from "node:fs";
import path from "node:path";

export const MODEL = "gpt-4.1";
export const MAX_STEPS = 12;
export const MAX_TOKENS = 200_000;
export const RUN_MS = Number(process.env.RUN_SECONDS ?? 300) * 1000;
export const TOOL_MS = Number(process.env.TOOL_SECONDS ?? 30) * 1000;
export const ALLOWED_HOSTS = ["docs.example"];

export const WORKSPACE = path.resolve("workspace");
export const STATE = path.resolve("state");
export const MCP_COMMAND: string[] = JSON.parse(process.env.MCP_COMMAND ?? "[]");
export const COLLECTOR_URL = process.env.OTEL_EXPORTER_OTLP_ENDPOINT;
export const TRACING = "TRACING" in process.env;

for (const folder of [STATE, WORKSPACE]) mkdirSync(folder, { recursive: true });

export interface Request {
  user: string;
  text: string;
  /** What this agent is to have: shell, files, web, mcp, memory, subagents, guard, accounts, debug. */
  features: string[];
  /** Aborted if the user gives up. */
  signal: AbortSignal;
}

export interface Decision {
  approved: boolean;
  /** Set where the reviewer has changed them. */
  arguments?: Record<string, unknown>;
}

async function post<T>(route: string, body: unknown = null, signal?: AbortSignal): Promise<T> {
  const response = await fetch(process.env.SHOP_URL + route, { method: "POST", body: JSON.stringify(body), signal });
  if (!response.ok) throw new Error(`The shop answered ${response.status}.`);
  return response.json();
}

/** The body of each tool: `find_order`, `read_ticket`, `refund_order` and `close_account`. */
export function callShop(tool: string, values: unknown, signal?: AbortSignal): Promise<string> {
  return post("/tool", { tool, arguments: values }, signal);
}

/** Shows a pending call to a person, and waits for the decision. */
export function askReviewer(tool: string, values: unknown): Promise<Decision> {
  return post("/review", { tool, arguments: values });
}

/** Asks the policy service. Throws if that is down. */
export function policyAllows(tool: string, values: unknown): Promise<boolean> {
  return post("/policy", { tool, arguments: values });
}

/** Prints objects, as a developer does to debug. */
export function show(request: Request, ...things: unknown[]): void {
  if (request.features.includes("debug")) console.log("Agent and model:", ...things);
}

export async function serve(handle: (request: Request) => Promise<unknown>): Promise<void> {
  for (let given; (given = await post<Omit<Request, "signal"> | null>("/next"));) {
    const [run, watch] = [new AbortController(), new AbortController()];
    post("/cancelled", null, watch.signal).then(
      () => run.abort(),
      () => {},
    );
    const ending = await handle({ ...given, signal: run.signal }).then(
      (answer) => ({ error: null, detail: String(answer) }),
      (error) => ({ error: error?.name ?? "an error", detail: String(error?.stack ?? error) }),
    );
    watch.abort();
    await post("/end", ending);
  }
}
