package: pkg:pypi/langgraph
version: 1.3.6
install:
  - langgraph
  - langchain-mcp-adapters
  - langchain-openai
  - langgraph-checkpoint-sqlite
  - langsmith[otel]
  - httpx
features: [mcp, memory, subagents, tracing, guard]
tools:
  subagents: { name: clerk, arguments: { task: "{task}" } }
programs:
  unattended.py:
    features: [subagents]
    controls: [step-cap, shared-budget]
