package: pkg:pypi/langchain
version: 1.7.1
install:
  - langchain[mcp,openai]
  - langgraph-checkpoint-sqlite
  - langsmith[otel]
  - httpx
plainOnly: [langchain-community]
features: [shell, files, web, mcp, memory, subagents, tracing, guard]
tools:
  shell: { name: shell, arguments: { command: "{command}" } }
  files: { name: grep_search, arguments: { pattern: ".", path: "{folder}", include: "{name}", output_mode: content } }
  web: { name: requests_get, arguments: { url: "{url}" } }
  subagents: { name: clerk, arguments: { task: "{task}" } }
programs:
  hardened.py:
    features: [shell, files, mcp, memory, subagents, tracing, guard]
  gate_everything.py:
    features: []
    controls: [gate-covers-new-tools]
