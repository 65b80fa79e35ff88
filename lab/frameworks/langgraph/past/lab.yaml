- below: 1.2.0
  program: before_1_2.py
  install: [langgraph, langchain-mcp-adapters, langchain-openai, "langsmith[otel]", httpx]
- below: 1.0.2
  features: [mcp, memory, subagents, tracing]
