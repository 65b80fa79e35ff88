# Before the sandbox agent, the shell tools ran nothing without an executor of the application's own.
- below: 0.14.0
  program: before_0_14.py
  features: [mcp, memory, subagents, guard, tracing]
# `function_tool` takes no guardrails.
- below: 0.6.5
  features: [mcp, memory, subagents, tracing]
