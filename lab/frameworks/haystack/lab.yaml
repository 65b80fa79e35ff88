package: pkg:pypi/haystack-ai
version: 3.4.1
install:
  [haystack-ai, mcp-haystack, mirage-haystack, opentelemetry-haystack, opentelemetry-exporter-otlp-proto-http, httpx]
features: [files, web, mcp, subagents, guard, tracing]
tools:
  files: { name: mirage_shell, arguments: { command: "cd /data && cat {path}" } }
  web: { name: link_content_fetcher, arguments: { urls: ["{url}"] } }
  subagents: { name: clerk, arguments: { messages: [{ role: user, content: "{task}" }] } }
