# Before the sandbox agent, the shell tool ran nothing without an executor of the application's own.
- below: 0.9.0
  program: before-0-9.ts
  features: [mcp, memory, subagents, guard, tracing]
- below: 0.3.8
  features: [mcp, memory, subagents, tracing]
- below: 0.3.0
  features: [mcp, subagents, tracing]
  install: ["@openai/agents", zod@3]
