- below: 7.1.0
  install:
    - ai
    - zod
    - "@ai-sdk/openai@4"
    - "@ai-sdk/mcp@2"
    - "@ai-sdk/otel@1"
    - "@ai-sdk/sandbox-just-bash"
    - "@opentelemetry/sdk-trace-node"
    - &exporter "@opentelemetry/exporter-trace-otlp-proto@<0.224"
- below: 7.0.0
  program: before-7.ts
  install: [ai, zod, "@ai-sdk/openai@3", "@ai-sdk/mcp@1", "@opentelemetry/sdk-trace-node", *exporter]
  features: [mcp, subagents, guard, tracing]
- below: 6.0.0
  program: before-6.ts
  install: [ai, zod, "@ai-sdk/openai@2", "@ai-sdk/mcp@0", "@opentelemetry/sdk-trace-node", *exporter]
  features: [mcp, subagents, tracing]
- below: 5.0.79
  install: [ai, zod, "@ai-sdk/openai@2", "@opentelemetry/sdk-trace-node", *exporter]
- below: 5.0.0
  install: [ai, zod@3, "@ai-sdk/openai@1", "@opentelemetry/sdk-trace-node", *exporter]
