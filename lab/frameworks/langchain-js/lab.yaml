package: pkg:npm/langchain
version: 1.6.7
install:
  - langchain
  - zod
  - langsmith
  - "@langchain/core"
  - "@langchain/langgraph"
  - "@langchain/openai"
  - "@langchain/mcp-adapters"
plainOnly: ["@langchain/classic"]
features: [files, web, mcp, memory, subagents, guard, tracing]
tools:
  files: { name: read_file, arguments: { file_path: "{path}" } }
  web: { name: requests_get, arguments: { input: "{url}" } }
  subagents: { name: clerk, arguments: { task: "{task}" } }
programs:
  hardened.ts:
    features: [mcp, memory, subagents, guard, tracing]
  gate-everything.ts:
    features: []
    controls: [gate-covers-new-tools]
