package: pkg:npm/ai
version: 7.1.5
install:
  - ai
  - zod
  - "@ai-sdk/openai"
  - "@ai-sdk/mcp"
  - "@ai-sdk/otel"
  - "@ai-sdk/sandbox-just-bash"
  - "@opentelemetry/sdk-trace-node"
  # The last line of releases for the OpenTelemetry API that @ai-sdk/otel pins.
  - "@opentelemetry/exporter-trace-otlp-proto@0.223"
features: [shell, mcp, subagents, guard, tracing]
tools:
  shell: { name: bash, arguments: { command: "{command}" } }
  subagents: { name: clerk, arguments: { task: "{task}" } }
programs:
  gate-everything.ts:
    controls: [gate-covers-new-tools]
