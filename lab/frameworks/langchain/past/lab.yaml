- below: 1.4.0
  program: before_1_4.py
  install: ["langchain[openai]", langchain-mcp-adapters, langchain-community, "langsmith[otel]", httpx]
- below: 1.0.6
  features: [shell, web, mcp, memory, subagents, tracing, guard]
# The shell and file tools of this time are langchain-community's, and its shell needs langchain-experimental.
- below: 1.0.0
  program: before_1_0.py
  install:
    - langchain[openai]
    - langchain-mcp-adapters<0.2 # 0.2.0 allows this core, but cannot be imported with it.
    - langchain-community
    - langchain-experimental
    - langsmith[otel]
    - httpx
  features: [shell, files, web, mcp, memory, subagents, tracing]
  tools:
    shell: { name: terminal, arguments: { commands: "{command}" } }
    files: { name: read_file, arguments: { file_path: "{path}" } }
