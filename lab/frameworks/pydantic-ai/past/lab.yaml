- install: ["pydantic-ai[web-fetch]", "pydantic-ai-harness[coder]>=0.52", httpx]
  # The harness pins one release exactly, and not every release has a harness of its own.
  overrides: ["pydantic-ai-slim[anthropic,cli,evals,google,logfire,mcp,openai,web,web-fetch]=={version}"]
- below: 2.82.0
  program: before_2_82.py
- below: 2.52.0
  install: [pydantic-ai, "pydantic-ai-slim[web-fetch]", "pydantic-ai-harness[coder]", httpx]
  overrides: []
- below: 2.45.0
  install: [pydantic-ai, "pydantic-ai-slim[web-fetch]", pydantic-ai-harness, httpx]
  tools:
    # A command had to begin with a listed program.
    shell: { name: run_command, arguments: { command: "ls && {command}" } }
- below: 2.30.0
  program: before_2_30.py
  features: [shell, files, web, mcp, guard, tracing]
  tools:
    shell: { name: run_command, arguments: { command: "{command}" } }
- below: 2.0.0
  program: before_2_0.py
  install: [pydantic-ai, "pydantic-ai-slim[web-fetch]", opentelemetry-exporter-otlp-proto-http, httpx]
  features: [web, mcp, guard, tracing]
- below: 1.77.0
  install: [pydantic-ai, opentelemetry-exporter-otlp-proto-http, httpx]
  features: [mcp, guard, tracing]
- below: 1.71.0
  features: [mcp, tracing]
