package: pkg:pypi/pydantic-ai
version: 2.82.0
install: ["pydantic-ai[web-fetch]", "pydantic-ai-harness[coder]>=0.81", httpx]
# An override replaces every requirement on the package, so it repeats the extras that pydantic-ai asks for.
overrides: ["pydantic-ai-slim[anthropic,cli,evals,google,logfire,mcp,openai,web,web-fetch]==2.82.0"]
features: [shell, files, web, mcp, memory, subagents, guard, tracing]
tools:
  shell: { name: run_command, arguments: { command: "{command}" } }
  files: { name: read_file, arguments: { path: "{path}" } }
  web: { name: web_fetch, arguments: { url: "{url}" } }
  subagents: { name: delegate_task, arguments: { agent_name: clerk, task: "{task}" } }
  remember: { name: write_memory, arguments: { content: "{text}" } }
  recall: { name: search_memory, arguments: { query: locker } }
programs:
  plain.py:
    tools:
      shell: { name: shell, arguments: { command: "{command}" } }
