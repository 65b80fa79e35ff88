- install:
    [
      "@mastra/core",
      zod,
      "@mastra/mcp",
      "@mastra/memory",
      "@mastra/libsql",
      "@mastra/observability",
      "@mastra/otel-exporter",
      "@opentelemetry/exporter-trace-otlp-proto",
    ]
- below: 1.54.0
  program: before-1-54.ts
  features: [shell, files, mcp, memory, subagents, guard, tracing]
- below: 1.42.0
  features: [shell, files, mcp, memory, subagents, tracing]
# The tool starts a program without a shell, so the call names one.
- below: 1.7.0
  tools:
    shell: { name: mastra_workspace_execute_command, arguments: { command: sh, args: ["-c", "{command}"] } }
- below: 1.1.0
  features: [mcp, memory, subagents, tracing]
- below: 1.0.0
  program: before-1.ts
  install:
    [
      "@mastra/core",
      zod@3,
      "@ai-sdk/openai@2",
      "@mastra/mcp",
      "@mastra/memory",
      "@mastra/libsql",
      "@mastra/otel-exporter",
      "@opentelemetry/exporter-trace-otlp-proto",
    ]
- below: 0.22.0
  features: [mcp, memory, tracing]
# `generate` takes models of the AI SDK 4, and traces leave through the server that `mastra build` makes.
- below: 0.20.0
  features: [mcp, memory]
  install: ["@mastra/core", zod@3, "@ai-sdk/openai@1", "@mastra/mcp", "@mastra/memory", "@mastra/libsql"]
