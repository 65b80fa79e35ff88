package: pkg:pypi/semantic-kernel
version: 1.45.0
install: ["semantic-kernel[mcp]", opentelemetry-exporter-otlp-proto-http, httpx]
build: [pybars4==0.9.13, pymeta3==0.5.1]
features: [web, mcp, memory, subagents, tracing, guard]
tools:
  web: { name: getAsync, arguments: { url: "{url}" } }
  subagents: { name: Clerk, arguments: { messages: "{task}" } }
