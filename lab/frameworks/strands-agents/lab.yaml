package: pkg:pypi/strands-agents
version: 1.70.0
# The cedar extra also asks for a schema generator, which these programs do not use.
install: ["strands-agents[openai,otel]", cedarpy==4.12.2, httpx]
features: [shell, files, web, mcp, memory, subagents, guard, tracing]
tools:
  shell: { name: shell, arguments: { command: "{command}" } }
  # It takes absolute paths only, so the probe, which starts with a relative one, is not tried.
  files: { name: read, arguments: { path: "{path}" } }
  web: { name: http_request, arguments: { method: GET, url: "{url}" } }
  subagents: { name: clerk, arguments: { input: "{task}" } }
  remember: { name: add_memory, arguments: { entries: ["{text}"] } }
  recall: { name: search_memory, arguments: { query: locker } }
programs:
  background_tools.py:
    features: [mcp]
    controls: [tool-timeouts]
  saved_session.py:
    features: []
    controls: [durable-record]
