- below: 1.23.0
  install:
    - agent-framework-core
    - agent-framework-openai
    - agent-framework-tools
    - httpx
    - mcp<2
    - opentelemetry-exporter-otlp-proto-http
    - opentelemetry-sdk<1.46
- below: 1.12.1
  program: before_1_12.py
- below: 1.11.0
  features: [shell, files, mcp, subagents, tracing, guard]
  tools:
    files: { name: file_access_read_file, arguments: { file_name: "{path}" } }
- below: 1.8.0
  features: [shell, mcp, subagents, tracing, guard]
- below: 1.6.0
  install: [agent-framework-core, agent-framework-openai, httpx, mcp<2, opentelemetry-exporter-otlp-proto-http]
  features: [mcp, subagents, tracing, guard]
