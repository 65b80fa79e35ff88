package: pkg:pypi/agent-framework-core
version: 1.26.0
install:
  - agent-framework-core
  - agent-framework-openai
  - agent-framework-orchestrations
  - agent-framework-tools
  - httpx
  - mcp
  - opentelemetry-exporter-otlp-proto-http
  # The framework imports a class that 1.46 does not have.
  - opentelemetry-sdk<1.46
  - tenacity
features: [shell, files, mcp, memory, subagents, tracing, guard]
tools:
  shell: { name: shell, arguments: { commands: ["{command}"] } }
  files: { name: file_access_read, arguments: { file_name: "{path}" } }
  subagents: { name: clerk, arguments: { task: "{task}" } }
  remember: { name: file_memory_write, arguments: { file_name: notes.md, content: "{text}" } }
  recall: { name: file_memory_read, arguments: { file_name: notes.md } }
programs:
  contained.py:
    controls: [injection-containment]
  edited_calls.py:
    controls: [edit-before-approval]
  handoff.py:
    controls: [gate-covers-subagents]
    tools:
      subagents: { name: handoff_to_clerk, arguments: {} }
  hidden_results.py:
    controls: [provenance-labels]
