package: pkg:npm/genkit
version: 1.42.0
install:
  - genkit
  - "@genkit-ai/compat-oai"
  - "@genkit-ai/mcp"
  - "@genkit-ai/middleware"
  - "@modelcontextprotocol/sdk"
  # The line of OpenTelemetry that Genkit itself is built on.
  - "@opentelemetry/sdk-trace-base@1.25"
  - "@opentelemetry/exporter-trace-otlp-proto@0.52"
features: [files, mcp, memory, subagents, guard, tracing]
tools:
  files: { name: read_file, arguments: { filePath: "{path}" } }
  subagents: { name: delegate_to_clerk, arguments: { task: "{task}" } }
