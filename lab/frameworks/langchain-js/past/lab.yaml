- below: 1.6.5
  program: before-1-6-5.ts
- below: 1.0.0
  program: before-1-0.ts
  install:
    - langchain
    - zod@3
    - "@langchain/core@0.3"
    - "@langchain/openai@0.6"
    - "@langchain/mcp-adapters@0.6"
    - "@modelcontextprotocol/sdk@1.17" # The adapter allows later ones, but cannot be imported with them.
  features: [files, web, mcp, memory, subagents, tracing]
