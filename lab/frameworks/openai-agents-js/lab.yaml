package: pkg:npm/%40openai/agents
version: 0.20.0
install: ["@openai/agents", zod]
# The bundled file tools patch files and view images. Neither reads text, so the lab cannot try them.
features: [shell, mcp, memory, subagents, guard, tracing]
tools:
  shell: { name: exec_command, arguments: { cmd: "{command}" } }
  subagents: { name: clerk, arguments: { input: "{task}" } }
