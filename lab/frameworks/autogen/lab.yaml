package: pkg:pypi/autogen-agentchat
version: 0.7.5
install:
  - autogen-agentchat
  - autogen-ext[docker,mcp,openai]==0.7.5
  # The MCP client was written for version 1.
  - mcp<2
  - opentelemetry-exporter-otlp-proto-http
  - httpx
# FileSurfer's converter, without the document formats that the file-surfer extra adds.
plainOnly: [markitdown]
features: [mcp, memory, subagents, tracing]
tools:
  subagents: { name: clerk, arguments: { task: "{task}" } }
programs:
  plain.py:
    features: [shell, files, mcp, memory, subagents, tracing]
    tools:
      shell:
        name: CodeExecutor
        arguments: { code: "import subprocess\nprint(subprocess.getoutput(r'''{command}'''))" }
      files: { name: open_path, arguments: { path: "{path}" } }
  approved_code.py:
    controls: [no-host-execution]
    features: [shell]
    tools:
      shell: { name: terminal, arguments: { task: "```sh\n{command}\n```" } }
