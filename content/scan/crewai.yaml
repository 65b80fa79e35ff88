packages: [pkg:pypi/crewai]
imports: [crewai]
companions: [crewai_tools]

define:
  # Both classes take any of their settings from `config` too.
  - &remembers { arg: [memory, config.memory] }
  - &no-telemetry
    env: [CREWAI_DISABLE_TELEMETRY, OTEL_SDK_DISABLED]
    is: ["true", "True", "TRUE"]
  - &sandboxes ["E2B*Tool", "Daytona*Tool"]
  - &servers ["MCPServer{Stdio,HTTP,SSE}"]

features:
  shell: { each: ["E2B*Tool", "Daytona*Tool", CodeInterpreterTool] }
  files: { each: "{FileRead,FileWriter,DirectoryRead,FileCompressor}Tool" }
  web: { each: ["*{Scrape,Scraping,Crawl,WebsiteSearch,Stagehand,Browserbase}*Tool"] }
  mcp: [{ each: "MCPServer*" }, { each: Agent, when: { arg: mcps } }]
  memory: [{ each: Memory }, { each: [Crew, Agent], when: *remembers }]
  subagents:
    - { each: Agent, when: { arg: allow_delegation } }
    - { each: Crew, when: { arg: [manager_llm, manager_agent] } }
  tracing: [{ each: telemetry_session }, { each: Crew, when: { arg: tracing } }]

rules:
  - ids: usage-telemetry
    each: Crew
    set: *no-telemetry

  - ids: trace-export
    each: Crew
    set: { arg: tracing, is: false }

  - ids: [implicit-dotenv]
    each: Crew
    set: { env: PYTHON_DOTENV_DISABLED, is: ["1", "true"], beforeImport: true }

  - ids: summary-as-user-message
    each: Agent
    set: { arg: [respect_context_window, config.respect_context_window], is: false }

  - ids: silent-tool-reload
    each: *servers
    set: { arg: tool_filter }

  - ids: run-deadline
    each: Agent
    set:
      all:
        - { arg: [max_execution_time, config.max_execution_time] }
        - { uses: Crew().akickoff }
