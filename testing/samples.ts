// An invented framework in prose, for the unit tests and the browser tests.
import path from "node:path";

export const ROOT = path.resolve(import.meta.dirname, "..");

export const PROSE = {
  identity:
    "Kestrel has no authorization layer. Each tool acts with the credentials of the process, and no call is checked against the user who asked for it.",
  approval:
    "Tool calls run at once by default. A developer can opt in to human approval by flagging a tool, and the run then pauses until a person accepts the exact arguments.",
  "tool-scoping":
    "The arguments of each function tool are validated against its schema before the tool runs. The bundled file tool keeps paths under a root folder.",
  isolation:
    "Code that the model writes runs directly on the host by default. An opt-in Docker sandbox ships too, and its container has no network.",
  "untrusted-input":
    "Fetched pages and tool results reach the model unmarked. Nothing limits what a hijacked agent can do after a prompt injection, so it keeps every tool.",
  memory:
    "The agent saves long-term memories as it works. They are replayed into later runs without validation or review, so a poisoned entry persists.",
  extensions:
    "Third-party plugins and MCP servers are named in code. There is no version pinning, hash or signature check on any of them.",
  secrets:
    "API keys are masked in logs and reprs by a secret type. The library sends no telemetry, so prompts don't leave the machine.",
  audit:
    "Nothing is recorded by default. An opt-in OpenTelemetry exporter writes a structured span for each tool call to your own collector.",
  limits:
    'Runs stop after 12 turns by default with a "too many turns" error. There is no token budget and no wall-clock deadline.',
};

export const PROSE_RATINGS = [
  "absent",
  "opt-in",
  "default",
  "opt-in",
  "absent",
  "absent",
  "absent",
  "default",
  "opt-in",
  "default",
];
export const OFF_TOPIC =
  "The project was started in a garden shed, and its mascot is a small falcon that appears on stickers.";
export const COMMIT = "0123456789abcdef0123456789abcdef01234567";

export function prose(paragraphs = Object.values(PROSE)) {
  return `${["Kestrel", ...paragraphs].join("\n\n")}\n`;
}
