package: pkg:pypi/smolagents
version: 1.26.0
install:
  - smolagents[mcp,openai,toolkit]
  # mcpadapt, which the mcp extra installs, does not import with version 2.
  - mcp[ws]<2
  - openinference-instrumentation-smolagents
  - opentelemetry-exporter-otlp-proto-http
  # Its releases are all marked beta, and an old one needs pkg_resources.
  - opentelemetry-instrumentation>=0.60b0
  - opentelemetry-sdk
  - httpx
features: [web, mcp, subagents, tracing]
tools:
  web: { name: visit_webpage, arguments: { url: "{url}" } }
  subagents: { name: clerk, arguments: { task: "{task}" } }
  answer: { name: final_answer, arguments: { answer: "{text}" } }
programs:
  plain.py:
    features: [shell, web, mcp, memory, subagents, tracing]
    calls: code
    tools:
      shell: { code: "import subprocess\nprint(subprocess.getoutput({command}))" }
