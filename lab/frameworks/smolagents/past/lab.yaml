- below: 1.24.0
  install:
    - smolagents[mcp,openai,toolkit]
    - mcp[ws]<2
    - openinference-instrumentation-smolagents
    - opentelemetry-exporter-otlp-proto-http
    # Its releases are all marked beta, and an old one needs pkg_resources.
    - opentelemetry-instrumentation>=0.50b0
    - opentelemetry-sdk
    - httpx
