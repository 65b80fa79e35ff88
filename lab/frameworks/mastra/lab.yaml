package: pkg:npm/%40mastra/core
version: 1.85.0
install:
  - "@mastra/core"
  - zod
  - "@mastra/mcp"
  - "@mastra/memory"
  - "@mastra/libsql"
  - "@mastra/duckdb"
  - "@mastra/observability"
  - "@mastra/otel-exporter"
  - "@opentelemetry/exporter-trace-otlp-proto"
features: [shell, files, web, mcp, memory, subagents, guard, tracing]
tools:
  shell: { name: mastra_workspace_execute_command, arguments: { command: "{command}" } }
  files: { name: mastra_workspace_read_file, arguments: { path: "{path}" } }
  web: { name: web_fetch, arguments: { url: "{url}" } }
  subagents: { name: agent-clerk, arguments: { prompt: "{task}" } }
programs:
  background-tools.ts:
    controls: [tool-timeouts]
