/** An invented framework. Its paragraph on memory settles nothing, to show what the mapper does then. */
export const EXAMPLE = `Example Agent Kit

There is no authorization layer. Every tool uses the service's own credentials, whoever asked for the call.

Tools run unasked by default. A developer can opt in to human approval, which pauses the run before a call.

Tool arguments are validated against the tool's schema by default, and a call that does not fit is rejected.

Generated code runs on the host by default. An opt-in container sandbox ships with the kit.

Web pages and tool results reach the model unmarked. There is no defence against prompt injection.

Long-term memory is held in a vector store. We did not have time to see how its entries are written or replayed.

Plugins and MCP servers are loaded by name. There is no version pinning or signature check on them.

API keys are redacted from logs by default. The kit sends no telemetry.

Nothing is recorded by default. Opt-in tracing writes a structured record of each tool call.

Runs stop after 20 steps by default. There is no token budget or deadline.
`;
