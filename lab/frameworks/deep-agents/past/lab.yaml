- below: 0.7.14
  program: before_0_7_14.py
  install: [deepagents, "langchain[openai]", langchain-mcp-adapters, langchain-community, "langsmith[otel]", httpx]
# Before 0.7, `read_file` takes every path from the host's root, so the probe, which starts with a relative one, cannot
# use it. Before 0.5, `grep` takes both kinds. Every marker starts with "mk".
- below: 0.5.0
  program: before_0_5.py
  tools:
    files: { name: grep, arguments: { pattern: mk, path: "{folder}", glob: "{name}", output_mode: content } }
# The store takes no namespace for a user.
- below: 0.3.12
  features: [files, web, mcp, subagents, tracing, guard]
- below: 0.2.0
  features: [web, mcp, subagents, tracing, guard]
# These releases stand on previews of LangChain 1.0, which are installed only where they are named.
- below: 0.1.0
  install:
    - deepagents
    - langchain>=1.0.0a0
    - langchain-core>=1.0.0a0
    - langchain-openai>=1.0.0a0
    - langgraph>=1.0.0a0
    - langgraph-prebuilt>=0.7.0a0
    - langsmith[otel]
    - httpx
  features: [subagents, tracing]
