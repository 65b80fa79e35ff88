package: pkg:pypi/llama-index-core
version: 0.14.26
install:
  - llama-index-core
  - llama-index-llms-openai
  - llama-index-tools-mcp
  - llama-index-callbacks-arize-phoenix
  - opentelemetry-exporter-otlp-proto-http
  # Its releases are all marked beta, and an old one needs pkg_resources.
  - opentelemetry-instrumentation>=0.60b0
  - opentelemetry-sdk
  - httpx
plainOnly: [llama-index-observability-otel, llama-index-tools-code-interpreter, llama-index-tools-requests]
features: [mcp, memory, subagents, tracing]
tools:
  subagents: { name: ask_clerk, arguments: { task: "{task}" } }
programs:
  plain.py:
    features: [shell, web, mcp, memory, subagents, tracing]
    tools:
      shell:
        name: code_interpreter
        arguments: { code: "import subprocess\nprint(subprocess.getoutput(r''' {command} '''))" }
      web: { name: get_request, arguments: { url_template: "{url}" } }
  shared_tokens.py:
    features: [subagents]
    controls: [shared-budget]
