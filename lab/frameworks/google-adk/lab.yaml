package: pkg:pypi/google-adk
version: 2.17.1
# `load_web_page` needs the two parsers, which ADK offers only in its very large `extensions` extra.
install: ["google-adk[mcp,openai]", opentelemetry-exporter-otlp-proto-http, beautifulsoup4, lxml]
features: [shell, files, web, mcp, memory, subagents, guard, tracing]
tools:
  shell: { name: Execute, arguments: { command: "{command}" } }
  files: { name: ReadFile, arguments: { path: "{path}" } }
  web: { name: load_web_page, arguments: { url: "{url}" } }
  subagents: { name: clerk, arguments: { request: "{task}" } }
programs:
  hardened.py:
    tools:
      # This tool starts a program without a shell, so the command names one.
      shell: { name: execute_bash, arguments: { command: "sh -c '{command}'" } }
      recall: { name: load_memory, arguments: { query: locker } }
