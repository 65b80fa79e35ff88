- below: 2.6.2
  program: before_2_6_2.py
  install:
    - agno[mcp,openai,opentelemetry,sqlite]
    - beautifulsoup4
    - httpx
    - openinference-instrumentation-agno
  tools:
    shell: { name: run_shell_command, arguments: { args: [sh, -c, "{command}"] } }
    files: { name: read_file, arguments: { file_name: "{path}" } }
- below: 2.2.0
  tools:
    subagents: { name: delegate_task_to_member, arguments: { member_id: clerk, task_description: "{task}" } }
- below: 2.0.0
  tools:
    subagents: { name: transfer_task_to_member, arguments: { member_id: clerk, task_description: "{task}" } }
