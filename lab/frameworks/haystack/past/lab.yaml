- below: 3.1.0
  program: before_3_1.py
- below: 3.0.0
  install: [haystack-ai, mcp-haystack, mirage-haystack, opentelemetry-exporter-otlp-proto-http, httpx]
  features: [files, web, mcp, subagents, tracing]
# The file tool's package came out in July 2026.
- below: 2.31.0
  install: [haystack-ai, mcp-haystack, opentelemetry-exporter-otlp-proto-http, httpx]
  features: [web, mcp, subagents, tracing]
