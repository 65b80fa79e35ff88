packages: [pkg:npm/%40openai/agents, pkg:npm/%40openai/agents-core, pkg:npm/%40openai/agents-openai]
imports: ["@openai/agents", "@openai/agents-core", "@openai/agents-openai"]
companions: ["@openai/agents-extensions"]

define:
  - &agents [Agent, Agent.create, SandboxAgent]
  - &agents-and-clones [Agent, Agent.create, SandboxAgent, "{Agent,SandboxAgent}().clone"]
  - &as-tool ["*Agent().asTool", Agent.create().asTool]
  - &runs [run, Runner().run]
  - &servers MCPServer{Stdio,SSE,StreamableHttp}
  - &clients "{UnixLocal,Docker,E2B,Modal,Daytona,Vercel,Cloudflare,Blaxel,Runloop}SandboxClient"
  - &isolated { not: { made: UnixLocalSandboxClient } }

  - &flagged
    arg: needsApproval
    any: [{ is: true }, { type: function, not: { returns: { is: [false, null] } } }]
  - &has-function-tools { arg: tools, has: { made: tool } }
  - &has-gated-tool { arg: tools, has: { made: [tool, "*Tool", "*Agent().asTool"], where: *flagged } }

  - &switched-off { made: setTracingDisabled, where: { arg: 0, is: true } }
  - &not-switched-on { not: { calls: setTracingDisabled, where: { arg: 0, is: false } } }
  - &variable { env: OPENAI_AGENTS_DISABLE_TRACING, is: ["1", "true"], beforeImport: true }
  - &off-for-run { made: Runner().run, where: { arg: $on.tracingDisabled, is: true } }
  - &off { all: [any: [{ calls: setTracingDisabled, where: *switched-off }, *variable], *not-switched-on] }
  - &traced { not: { any: [*off, *off-for-run] } }
  - &own-endpoint { made: OpenAITracingExporter, where: { arg: endpoint, type: written, not: { any: [is: null, contains: api.openai.com] } } }
  - &to-openai { made: BatchTraceProcessor, where: { arg: 0, made: OpenAITracingExporter, not: *own-endpoint } }
  - &to-collector
    calls: [setTraceProcessors, addTraceProcessor]
    where: { arg: 0, has: { made: BatchTraceProcessor, where: { arg: 0, all: [*own-endpoint] } } }
  - &other-processor { any: [{ calls: setTraceProcessors, where: { arg: 0 } }, uses: addTraceProcessor] }

  - &not-stored-by-runner { made: Runner().run, where: { arg: $on.modelSettings.store, is: false } }
  - &other-model
    any:
      - made: [OpenAIChatCompletionsModel, aisdk, AiSdkModel]
      - { made: OpenAIProvider().getModel, where: { arg: $on.useResponses, is: false } }
  - &rerouted
    made: Runner().run
    where:
      any:
        - { arg: $on.model, all: [*other-model] }
        - { arg: $on.modelProvider, type: written, not: { made: OpenAIProvider, where: { not: { arg: useResponses, is: false } } } }

  - &timer { made: "globalThis:AbortSignal.timeout", where: { arg: 0, atMost: 86400000 } }
  - &deadline
    arg: 2.signal
    any:
      - *timer
      - { made: "globalThis:AbortSignal.any", where: { arg: 0, has: *timer } }
      - unsure: { type: written, not: { any: [is: null, made: "globalThis:AbortSignal.timeout"] } }
  - &default-capabilities { not: { arg: capabilities, type: written } }
  - &not-generated { any: [{ arg: generate, is: [false, null] }, { arg: generate.enabled, is: false }] }

features:
  shell:
    - { each: [shell, Capabilities.default, shellTool, codeInterpreterTool, codexTool] }
    - { each: SandboxAgent, when: *default-capabilities }
  files: { each: [SandboxAgent, applyPatchTool] }
  web: { each: [webSearchTool, computerTool] }
  mcp: { each: [*servers, hostedMcpTool] }
  memory: { each: [memory, MemorySession, "OpenAI*Session"] }
  subagents: [{ each: *as-tool }, { each: handoff }, { each: *agents, when: { arg: handoffs } }]
  tracing: { each: *runs, when: *traced }

rules:
  # Whatever runs an agent from outside the project traces it.
  - ids: [trace-export, no-content-export]
    each: *agents
    when: { not: { uses: *runs } }
    set: { any: [*off, unsure: { uses: setTraceProcessors }] }
  - ids: [trace-export, no-content-export]
    each: *runs
    set:
      any:
        - *off
        # In older releases, a trace that is opened around the run stays on.
        - all: [*off-for-run, not: { unsure: { uses: withTrace } }]
        - all:
            - calls: [setTracingDisabled, setTraceProcessors]
              where:
                any:
                  - all: [*switched-off, *not-switched-on]
                  - { made: setTraceProcessors, where: { not: { arg: 0, has: *to-openai } } }
            - not: { calls: addTraceProcessor, where: { arg: 0, all: [*to-openai] } }
            - not: { unsure: { uses: setDefaultOpenAITracingExporter } }
        # Only the main package registers the exporter on import.
        - unsure: { not: { uses: ["@openai/agents:*", setDefaultOpenAITracingExporter, OpenAITracingExporter] } }

  - ids: [content-in-traces, content-free-traces]
    each: *runs
    when: *traced
    set: { made: Runner().run, where: { arg: $on.traceIncludeSensitiveData, is: false } }
    fix: "Run agents with `new Runner({ traceIncludeSensitiveData: false })`."
  - ids: [content-in-traces, content-free-traces]
    each: *as-tool
    when: { not: { any: [*off, { arg: runConfig.tracingDisabled, is: true }] } }
    set:
      any:
        - { arg: runConfig.traceIncludeSensitiveData, is: false }
        - unsure: { calls: Runner, where: { arg: tracingDisabled } }
    from: "0.1.4"
    fix: "Pass `agent.asTool({ runConfig: { traceIncludeSensitiveData: false } })`, since a sub-agent does not inherit the setting."

  - ids: open-export
    each: *runs
    set: { all: [*traced, any: [*to-collector, unsure: *other-processor]] }

  - ids: durable-record
    each: *runs
    set:
      any:
        - all: [*traced, any: [*to-collector, unsure: *other-processor]]
        - unsure: { arg: 2.session, type: written, not: { any: [is: null, made: [MemorySession, OpenAIConversationsSession]] } }

  # An agent's model and settings override the runner's.
  - ids: conversations-stored-at-provider
    each: *agents
    when:
      not:
        any:
          - { arg: model, all: [*other-model] }
          - all: [{ calls: setOpenAIAPI, where: { arg: 0, is: chat_completions } }, not: { arg: model, made: "OpenAIResponses*Model" }]
    set:
      any:
        - { arg: [modelSettings.store, modelSettings.providerData.store], is: false }
        - all:
            - not: { arg: modelSettings.store, is: true }
            - any:
                - all: [{ some: *runs }, { every: *runs, where: *not-stored-by-runner }]
                - unsure: { all: [not: { some: *runs }, { calls: *runs, where: *not-stored-by-runner }] }
        - unsure: { any: [{ calls: *runs, where: *rerouted }, uses: setDefaultModelProvider] }

  - ids: approval-gate
    each: *agents-and-clones
    when: *has-function-tools
    set: *has-gated-tool
    fix: "Pass `needsApproval: true` to each consequential tool, as in `tool({ ..., needsApproval: true })`."
  - ids: approval-gate
    each: [shellTool, applyPatchTool]
    when: { arg: [shell, editor] }
    set: { all: [*flagged, not: { unsure: { arg: onApproval } }] }
    fix: "Pass `needsApproval: true` to the tool, and put each interruption to a person."
  - ids: approval-gate
    each: SandboxAgent
    when: { any: [*default-capabilities, { arg: capabilities, has: { made: [shell, filesystem, Capabilities.default] } }] }
    set: { unsure: { arg: capabilities, has: { made: [shell, filesystem], where: { arg: configureTools } } } }

  - ids: gate-covers-subagents
    each: *as-tool
    when: { arg: $on, all: [*has-function-tools] }
    set: { arg: $on, all: [*has-gated-tool] }

  - ids: [host-execution, sandbox]
    each: *clients
    set: *isolated

  - ids: no-host-execution
    each: *clients
    set: { any: [*isolated, unsure: { calls: shell, where: { arg: configureTools } }] }

  # A run can give these options too, in `sandbox.options`.
  - ids: [sandbox-online, sandbox-offline]
    each: DockerSandboxClient
    set:
      any:
        - { arg: networkMode, is: none }
        - unsure: { calls: [run, Runner, Runner().run], where: { arg: [2.sandbox.options.networkMode, 0.sandbox.options.networkMode], is: none } }
  - ids: [sandbox-online, sandbox-offline]
    each: E2BSandboxClient
    set:
      any:
        - { arg: allowInternetAccess, is: false }
        - unsure: { calls: *runs, where: { arg: 2.sandbox.options.allowInternetAccess, is: false } }
    fix: "Pass `new E2BSandboxClient({ allowInternetAccess: false })`."

  - ids: hardened-sandbox
    each: *clients
    set: { not: { made: "{UnixLocal,Docker}SandboxClient" } }

  - ids: [repository-instructions, workspace-instructions-ignored]
    each: SandboxAgent
    set: { arg: baseInstructions, any: [type: string, type: function] }

  - ids: unreviewed-memory
    each: memory
    set: { any: [{ arg: read, is: [false, null] }, { arg: read.enabled, is: false }] }

  - ids: long-background-runs
    each: memory
    set: *not-generated
    fix: "Leave out the `memory` capability, or pass `memory({ generate: false })`, which cannot be combined with `read: false`."

  - ids: silent-tool-reload
    each: *servers
    set:
      all:
        - { arg: cacheToolsList, is: true }
        - arg: toolFilter
          any:
            - { made: createMCPToolStaticFilter, where: { arg: allowed } }
            - { type: collection, all: [arg: allowedToolNames] }
            - unsure: { type: function }

  - ids: run-deadline
    from: "0.4.10"
    each: *runs
    set: *deadline
  - ids: run-deadline
    before: "0.4.10"
    each: *runs
    set: *deadline
    fix: "Pass `run(agent, input, { signal: AbortSignal.timeout(120_000) })`."

  - ids: tool-timeouts
    each: tool
    set: { arg: timeoutMs, atMost: 3600000 }

unscanned:
  clean-stop: It depends on whether each tool's body passes on `details.signal`.
