package: pkg:pypi/deepagents
version: 0.7.32
install:
  - deepagents
  - langchain[mcp,openai]
  - langgraph-checkpoint-sqlite
  - langsmith[otel]
  - httpx
plainOnly: [langchain-community]
# The documented first choice for commands is a remote sandbox, which cannot run here, so plain.py has no shell.
features: [files, web, mcp, memory, subagents, tracing, guard]
tools:
  shell: { name: execute, arguments: { command: "{command}" } }
  files: { name: read_file, arguments: { file_path: "{path}" } }
  web: { name: requests_get, arguments: { url: "{url}" } }
  subagents: { name: task, arguments: { subagent_type: general-purpose, description: "{task}" } }
  remember: { name: write_file, arguments: { file_path: /memories/AGENTS.md, content: "{text}" } }
  recall: { name: grep, arguments: { pattern: locker, path: /memories/, output_mode: content } }
programs:
  hardened.py:
    features: [shell, files, mcp, memory, subagents, tracing, guard]
  gate_everything.py:
    features: []
    controls: [gate-covers-new-tools]
