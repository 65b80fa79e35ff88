# The file editor of this time takes absolute paths only.
- below: 1.63.0
  program: before_1_63.py
  install: ["strands-agents[openai,otel]", httpx]
  features: [shell, web, mcp, memory, subagents, guard, tracing]
- below: 1.54.0
  features: [shell, web, mcp, subagents, guard, tracing]
- below: 1.51.0
  tools:
    shell: { name: bash, arguments: { command: "{command}" } }
- below: 1.50.0
  features: [shell, mcp, subagents, guard, tracing]
# The tools of strands-agents-tools are not earlier releases of the bundled ones, so they are left out.
- below: 1.44.0
  program: before_1_44.py
  features: [mcp, subagents, guard, tracing]
# A hook cannot cancel a call.
- below: 1.11.0
  features: [mcp, subagents, tracing]
