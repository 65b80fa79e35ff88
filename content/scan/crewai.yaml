packages: [pkg:pypi/crewai]
imports: [crewai]
companions: [crewai_tools]
files: { agents_config: config/agents.yaml }

define:
  - &runners [Crew, Flow, "Agent().{kickoff,akickoff,kickoff_async}", LiteAgent]
  - &sandboxes ["{E2B,Daytona}{Exec,Python}Tool", create_code_interpreter_toolkit, CodeInterpreterToolkit]
  - &true ["true", "True", "TRUE"]
  - &on ["true", "True", "TRUE", "1", "yes", "on"]
  # An agent takes from `config` any setting that it is not given. A crew does not.
  - &agent-remembers { arg: [memory, config.memory] }
  - &crew-remembers { arg: [memory, external_memory] }
  - &remembers { any: [{ made: Crew, where: *crew-remembers }, { made: Agent, where: *agent-remembers }] }
  - &quiet
    any:
      - { env: CREWAI_DISABLE_TELEMETRY, is: *true }
      - { env: CREWAI_DISABLE_TRACKING, is: *true }
      - { env: OTEL_SDK_DISABLED, is: *true }
  - &quiet-by-any-word
    any:
      - { env: CREWAI_DISABLE_TELEMETRY, is: *on }
      - { env: CREWAI_DISABLE_TRACKING, is: *on }
      - { env: OTEL_SDK_DISABLED, is: *on }
  - &quiet-on-import
    any:
      - { env: CREWAI_DISABLE_TELEMETRY, is: *true, beforeImport: true }
      - { env: OTEL_SDK_DISABLED, is: *true, beforeImport: true }
  - &tracing-refused { arg: tracing, is: false }
  - &tracing-off
    any:
      - *tracing-refused
      - { not: { arg: tracing }, all: [{ env: CREWAI_TRACING_ENABLED, is: ["false", "False", "FALSE", "0"] }] }
  - &tracing-asked { any: [{ arg: tracing }, { env: CREWAI_TRACING_ENABLED, is: ["true", "True", "TRUE", "1"] }] }
  - &tracing-on { all: [*tracing-asked, { not: *tracing-refused }] }
  - &read-only
    any:
      - { made: Memory, where: { arg: read_only, is: true } }
      - { unsure: { made: ["Memory().{scope,slice}", "Memory{Scope,Slice}"] } }
  - &local-exporters "opentelemetry:{InMemory,Console}SpanExporter"
  - &stoppable "Crew().akickoff*"
  - &threaded "Crew().kickoff*"

features:
  shell:
    - { each: *sandboxes }
    - { each: CodeInterpreterTool }
  files: { each: "{FileRead,FileWriter,DirectoryRead,FileCompressor}Tool" }
  web: { each: ["*{Scrape,Scraping,Crawl,WebsiteSearch,Stagehand,Browserbase}*Tool"] }
  mcp: [{ each: "MCPServer*" }, { each: Agent, when: { arg: [mcps, config.mcps] } }]
  memory: [{ each: Memory }, { each: [Crew, Agent], when: *remembers }]
  subagents:
    - { each: Agent, when: { arg: [allow_delegation, config.allow_delegation] } }
    - { each: Crew, when: { arg: [manager_llm, manager_agent] } }
  tracing: [{ each: telemetry_session }, { each: [Crew, Flow], when: *tracing-on }]

rules:
  - { ids: usage-telemetry, from: "1.15.19", each: *runners, set: *quiet-by-any-word }
  - { ids: usage-telemetry, from: "0.152", before: "1.15.19", each: *runners, set: *quiet }
  - { ids: usage-telemetry, before: "0.152", each: *runners, set: *quiet-on-import }

  # An agent whose crew is built outside the project.
  - { ids: usage-telemetry, from: "0.152", each: Agent, when: &alone { not: { uses: *runners } }, set: *quiet }

  # Consent is saved from 1.5.
  - { ids: trace-export, from: "1.15.22", each: [Crew, Flow], set: *tracing-off }
  - { ids: trace-export, from: "1.5", before: "1.15.22", each: [Crew, Flow], set: *tracing-refused }

  - ids: no-content-export
    from: "1.15.22"
    each: [Crew, Flow]
    set: { all: [*quiet-by-any-word, *tracing-off] }
  - ids: no-content-export
    from: "1.5"
    before: "1.15.22"
    each: [Crew, Flow]
    set: { all: [*quiet, *tracing-refused] }
  - ids: no-content-export
    before: "1.5"
    each: [Crew, Flow]
    set: { all: [*quiet, { not: *tracing-asked }] }
    fix: Set `CREWAI_DISABLE_TELEMETRY=true` before CrewAI is imported, and leave tracing off.

  - { ids: content-in-traces, from: "1.15.22", each: [Crew, Flow], when: *tracing-on }
  - ids: content-in-traces
    from: "0.159"
    before: "1.15.22"
    each: [Crew, Flow]
    when: *tracing-on
    fix: Pass `Crew(..., tracing=False)`, and leave `CREWAI_TRACING_ENABLED` unset.

  - ids: [implicit-dotenv, workspace-config-ignored]
    each: *runners
    set: &no-dotenv { env: PYTHON_DOTENV_DISABLED, is: ["1", "true", "True", "TRUE", "t", "yes", "y"], beforeImport: true }
  - { ids: [implicit-dotenv, workspace-config-ignored], each: Agent, when: *alone, set: *no-dotenv }

  - ids: summary-as-user-message
    each: Agent
    set:
      any:
        - { arg: respect_context_window, is: false }
        - { not: { arg: respect_context_window }, all: [{ arg: config.respect_context_window, is: false }] }

  - ids: retrieved-text-as-user-message
    each: Crew
    when: { arg: [memory, external_memory, knowledge_sources, knowledge] }
  - { ids: retrieved-text-as-user-message, each: Agent, when: { arg: [knowledge_sources, knowledge] } }
  # Before 1.10 an agent has no `memory`, and ignores the argument.
  - ids: retrieved-text-as-user-message
    from: "1.10"
    each: Agent
    when: { all: [*agent-remembers, { not: { arg: [knowledge_sources, knowledge] } }] }

  - ids: unreviewed-memory
    from: "1.10"
    each: [Crew, Agent]
    when: *remembers
    set: { arg: memory, all: [*read-only] }
  - ids: unreviewed-memory
    before: "1.10"
    each: Crew
    when: *crew-remembers
    fix: Leave `memory` and `external_memory` off, or upgrade to 1.10.1 or later for `Memory(read_only=True)`.

  # A computed path may or may not hold the user's id.
  - ids: partitioned-memory
    from: "1.10"
    each: [Crew, Agent]
    when: *remembers
    set: { unsure: { arg: memory.storage, type: written, not: { type: constant } } }
  - { ids: partitioned-memory, before: "1.10", each: Crew, when: *crew-remembers }

  - ids: repository-instructions
    from: "1.14.6"
    each: [Crew, Agent]
    when: { arg: [skills, config.skills], has: { startsWith: "@" } }

  - ids: silent-tool-reload
    each: "MCPServer{Stdio,HTTP,SSE}"
    set:
      arg: tool_filter
      any:
        - { made: &static [create_static_tool_filter, StaticToolFilter], where: { arg: [0, allowed_tool_names] } }
        - { unsure: { type: written, not: { any: [{ is: null }, { made: *static }] } } }
  - ids: silent-tool-reload
    each: Agent
    when: { arg: [mcps, config.mcps], has: { type: string } }
    set: { not: { arg: [mcps, config.mcps], has: { type: string, not: { contains: "#" } } } }
    fix: Name one tool after each server's address, as in `mcps=["https://example.com/mcp#search"]`. Changed descriptions still get through.

  - { ids: [sandbox, hardened-sandbox], each: *sandboxes, set: { made: *sandboxes } }
  # The former interpreter uses Docker, but may fall back to the process where that is not running.
  - ids: sandbox
    each: CodeInterpreterTool
    set: { unsure: { not: { arg: unsafe_mode } } }
    fix: Leave `unsafe_mode` off and keep Docker running, or upgrade to 1.14.3 or later for `E2BPythonTool()`.
  - ids: sandbox
    before: "1.14"
    each: Agent
    when: { arg: [allow_code_execution, config.allow_code_execution] }
    set: { unsure: { not: { arg: [code_execution_mode, config.code_execution_mode], is: unsafe } } }
    fix: Leave `code_execution_mode` at `"safe"` and keep Docker running, or upgrade to 1.14.3 or later for `E2BPythonTool()`.

  - ids: [sandbox-online, sandbox-offline]
    each: "{E2B,Daytona}{Exec,Python}Tool"
    set:
      any:
        - all:
            - { made: "Daytona*", where: { arg: create_params.network_block_all, is: true } }
            - { not: { arg: sandbox_id } }
        - { unsure: { arg: sandbox_id } }

  # Any crew in the process sets the shared printer.
  - ids: arguments-in-logs
    each: ["Agent().{kickoff,akickoff,kickoff_async}", "LiteAgent().{kickoff,kickoff_async}"]
    when: { arg: [$on.tools, $on.mcps] }
    set: { unsure: { uses: Crew } }
  - { ids: clean-logs, each: Crew, when: { arg: verbose } }

  - ids: [durable-record, open-export]
    each: Crew
    set:
      any:
        - uses: telemetry_session
          every: "Crew().{kickoff,akickoff}*"
          where:
            inside:
              made: telemetry_session
              where: { arg: [2, exporters], has: { made: "*:*Exporter", not: { made: *local-exporters } } }
          not: { env: OTEL_SDK_DISABLED, is: *on }
        - unsure:
            any:
              # The session may be opened further up the stack.
              - calls: telemetry_session
                where: { any: [{ arg: [2, exporters], has: { not: { made: *local-exporters } } }, { arg: processors }] }
              - { uses: [BaseEventListener, "*:CrewAIInstrumentor"] }

  - ids: run-deadline
    each: Agent
    set:
      all:
        - any:
            - { arg: max_execution_time, atMost: 86400 }
            - not: { arg: max_execution_time, type: number }
              all: [{ arg: config.max_execution_time, atMost: 86400 }]
        - any:
            - { uses: *stoppable, not: { uses: [*threaded, "Agent().{kickoff,akickoff,kickoff_async}"] } }
            - { unsure: { any: [{ uses: *stoppable }, { not: { uses: *threaded } }] } }

unscanned:
  raw-errors-to-model: It depends on whether each tool's body catches its own exceptions.
