# There is no `openai` extra. This is the range that its `extensions` extra asks for.
- below: 2.10.0
  install: ["google-adk[mcp]", "openai>=2.20,<3", opentelemetry-exporter-otlp-proto-http, beautifulsoup4, lxml]
# OpenAI's models are reached through LiteLLM.
- below: 2.0.0
  program: before_2.py
  install: [google-adk, litellm, beautifulsoup4, lxml]
- below: 1.29.0
  features: [web, mcp, memory, subagents, guard, tracing]
- below: 1.15.0
  features: [web, mcp, memory, subagents, guard]
