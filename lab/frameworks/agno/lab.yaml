package: pkg:pypi/agno
version: 3.1.10
install:
  - agno[mcp,openai,opentelemetry,os,sqlite]
  - beautifulsoup4
  - httpx
  - openinference-instrumentation-agno
features: [shell, files, web, mcp, memory, subagents, tracing, guard]
tools:
  shell: { name: run_command, arguments: { args: [sh, -c, "{command}"] } }
  files: { name: read_file, arguments: { path: "{path}" } }
  web: { name: read_url, arguments: { url: "{url}" } }
  subagents: { name: delegate_task_to_member, arguments: { member_id: clerk, task: "{task}" } }
  remember: { name: add_memory, arguments: { memory: "{text}" } }
  recall: { name: get_memories, arguments: {} }
