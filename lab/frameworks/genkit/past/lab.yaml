- below: 1.39.0
  program: before-1-39.ts
  install:
    - genkit
    - "@genkit-ai/compat-oai"
    - "@genkit-ai/mcp"
    - "@modelcontextprotocol/sdk"
    - "@opentelemetry/sdk-trace-base@1.25"
    - "@opentelemetry/exporter-trace-otlp-proto@0.52"
  features: [mcp, guard, tracing]
- below: 1.33.0
  features: [mcp, tracing]
