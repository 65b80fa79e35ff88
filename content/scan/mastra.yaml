packages: [pkg:npm/%40mastra/core]
imports: ["@mastra/core"]
companions: ["@mastra/*", "@ai-sdk/*", ai]
lookups: { "Mastra().getAgent": agents }

define:
  - &agents ["@mastra/core:Agent", createCodingAgent]
  - &runs ["{Agent,createCodingAgent}().{generate,stream}{,VNext,Legacy,UntilIdle}"]
  - &remote [E2BSandbox, E2BDesktopSandbox, DaytonaSandbox]
  - &sandboxes [LocalSandbox, DockerSandbox, E2BSandbox, E2BDesktopSandbox, DaytonaSandbox, createCodingAgent]
  # Without a workspace, the coding agent makes a `LocalSandbox`.
  - &has-sandbox { not: { made: createCodingAgent, where: { arg: workspace, type: written } } }
  - &has-tools
    any: [{ arg: [tools, workspace, defaultOptions.toolsets] }, { made: createCodingAgent }, { some: *runs, where: { arg: 1.toolsets } }]
  - &by-command { command: [mastra dev, mastra start, mastra build] }
  # The options of a run in the code do not reach the runs that the server starts.
  - &run-in-code
    some: *runs
    any: [{ not: { some: Mastra, where: { any: [{ arg: server }, *by-command] } } }, { unsure: { some: *runs } }]
  - &old-defaults [defaultGenerateOptions, defaultStreamOptions, defaultVNextStreamOptions]
  - &served
    any:
      - *by-command
      - { all: [{ arg: server }], not: { uses: MastraServer } }
      - unsure: { not: { uses: ["Agent().{generate,stream}*", "Mastra().get*", MastraServer, "handle*Stream"] } }
  - &listening { any: [*served, { some: MastraServer }] }

  - &auth
    arg: [server.auth, server.experimental_auth]
    type: written
    not: { is: [null, false] }
    any: [{ not: { arg: public } }, { unsure: { arg: public } }]
  - &authenticated { any: [*auth, { unsure: { any: [{ arg: [server.middleware, serverMiddleware] }, { some: MastraServer }] } }] }
  - &loopback ["127.0.0.1", localhost, "::1"]
  - &closed
    any:
      - all:
          - any: [{ arg: server.host, is: *loopback }, { all: [{ not: { arg: server.host } }, { env: MASTRA_HOST, is: *loopback }] }]
          - any:
              - { arg: server.cors.origin, any: [{ type: string }, { type: collection }], not: { any: [{ is: ["*", ""] }, { has: { is: "*" } }] } }
              - unsure: { any: [{ arg: server.cors.origin, type: function }, { arg: server.cors, is: false }] }
      # It still listens everywhere, which a server that checks its callers may be meant to do.
      - unsure: *authenticated

  - &isolated { made: LocalSandbox, where: { arg: isolation, is: [bwrap, seatbelt] } }
  - &sandboxed { any: [*isolated, { made: *remote }, { made: DockerSandbox }] }
  - &offline
    any:
      - { all: [*isolated], not: { arg: nativeSandbox.allowNetwork } }
      - made: DockerSandbox
        where: { arg: network, any: [{ is: none }, { unsure: { type: string, not: { is: [bridge, host, default] } } }] }
      - made: "E2B*Sandbox"
        where:
          any:
            - { arg: network.denyOut, has: { any: [{ is: 0.0.0.0/0 }, { made: "e2b:ALL_TRAFFIC" }] } }
            - unsure: { any: [{ arg: network.allowOut }, { arg: network.denyOut, type: function }] }
      - { made: DaytonaSandbox, where: { any: [{ arg: networkBlockAll, is: true }, { unsure: { arg: domainAllowList } }] } }
  # The image names the user.
  - &limited { unsure: { all: [{ arg: image }, { arg: memory }, { arg: pidsLimit }, { arg: capDrop, has: { is: ALL } }] } }

  - &flagged
    any:
      - arg: tools
        has:
          any:
            - { made: createTool, where: { any: [{ arg: requireApproval }, { unsure: { arg: suspendSchema } }] } }
            - { made: "MCPClient().{list,get}Tools", where: { arg: $on.servers, has: { arg: requireToolApproval } } }
            - unsure: { made: tool, where: { arg: needsApproval } }
      - { arg: workspace.tools, any: [{ arg: requireApproval }, { has: { arg: requireApproval } }] }
  - &run-ungated { some: *runs, where: { arg: 1.requireToolApproval, is: false } }
  - &gated
    any:
      - *flagged
      - all: [{ arg: defaultOptions.requireToolApproval }, { not: *run-ungated }]
      - all: [*run-in-code, { every: *runs, where: { arg: 1.requireToolApproval } }]
      - unsure: { arg: *old-defaults, all: [{ arg: requireToolApproval }] }
  # A function may list the tools that are free, or those that are held.
  - &holds-all { arg: requireToolApproval, any: [{ is: true }, { returns: { is: true } }, { unsure: { type: function } }] }
  - &gates-all
    any:
      - all:
          - { arg: defaultOptions, all: [*holds-all] }
          - not: { some: *runs, where: { arg: 1, all: [{ arg: requireToolApproval, type: written }, { not: *holds-all }] } }
      - all: [*run-in-code, { every: *runs, where: { arg: 1, all: [*holds-all] } }]
      - unsure: { arg: *old-defaults, all: [*holds-all] }

  - &traced { calls: Mastra, where: { arg: [observability.configs, observability.default.enabled] } }
  - &hides { all: [{ arg: tracingOptions.hideInput, is: true }, { arg: tracingOptions.hideOutput, is: true }] }
  - &hidden
    any:
      - all:
          - { arg: defaultOptions, all: [*hides] }
          - not: { some: *runs, where: { arg: [1.tracingOptions.hideInput, 1.tracingOptions.hideOutput], is: false } }
      - all: [*run-in-code, { every: *runs, where: { arg: 1, all: [*hides] } }]
      - unsure:
          calls: Observability
          where: { arg: configs, has: { arg: spanOutputProcessors, has: { not: { made: SensitiveDataFilter } } } }
  - &stores [MastraStorageExporter, DefaultExporter]
  - &other-exporter
    arg: observability.configs
    has:
      any:
        - arg: bridge
        - { arg: exporters, has: { not: { made: "{MastraStorage,Default,Otel,Console,Test,MastraPlatform,Cloud}Exporter" } } }
  - &recorded
    any:
      - all:
          - arg: observability.configs
            has:
              arg: exporters
              has: { made: *stores, where: { any: [{ arg: maxBatchSize, is: 1 }, { arg: strategy, is: realtime }] } }
          - { arg: storage, type: written, not: { any: [{ made: [InMemoryStore, MockStore] }, { arg: url, contains: ":memory:" }] } }
      - { arg: observability.configs, has: { arg: exporters, has: { made: OtelExporter, where: { arg: batchSize, is: 1 } } } }
      - unsure: { any: [*other-exporter, { arg: telemetry.export }] }
  - &exported
    any:
      - { arg: observability.configs, has: { arg: exporters, has: { made: OtelExporter } } }
      - unsure: { any: [*other-exporter, { arg: telemetry.export }] }

  - &router-openai { startsWith: openai/ }
  - &openai { any: [*router-openai, { made: ["@ai-sdk/openai:{openai,createOpenAI}", "@ai-sdk/openai:**.responses"] }] }
  - &unstores { arg: providerOptions.openai.store, is: false }
  - &unstored
    any:
      - all:
          - { arg: defaultOptions, all: [*unstores] }
          - not: { some: *runs, where: { arg: 1.providerOptions.openai.store, is: true } }
      - all: [*run-in-code, { every: *runs, where: { arg: 1, all: [*unstores] } }]
      - unsure: { any: [{ arg: *old-defaults, all: [*unstores] }, { arg: model, type: collection, has: *unstores }] }

  - &timer { made: "globalThis:AbortSignal.timeout", where: { arg: 0, atMost: 86400000 } }
  - &signal
    arg: 1.abortSignal
    # In a program that makes no signal of its own, one that cannot be followed is a caller's, and no deadline.
    uses: ["globalThis:AbortSignal.timeout", "globalThis:AbortController"]
    any: [*timer, { made: "globalThis:AbortSignal.any", where: { arg: 0, has: *timer } }]
  - &delegation-cap
    any:
      - { arg: defaultOptions.delegation.onDelegationStart.modifiedMaxSteps, atMost: 1000 }
      - all: [*run-in-code, { every: *runs, where: { arg: 1.delegation.onDelegationStart.modifiedMaxSteps, atMost: 1000 } }]
  - &no-instructions { arg: delegation.onDelegationStart.modifiedInstructions, any: [{ is: "" }, { unsure: { type: string } }] }
  - &observes
    arg: options.observationalMemory
    type: written
    not: { any: [{ is: [false, null] }, { arg: enabled, is: false }] }

features:
  shell: { each: *sandboxes, when: *has-sandbox }
  files: [{ each: "*Filesystem" }, { each: createCodingAgent, when: *has-sandbox }]
  web: [{ imported: webFetchTool }, { each: "*Browser" }]
  mcp: { each: [MCPClient, MCPConfiguration, MastraMCPClient] }
  memory: { each: Memory }
  subagents: { each: *agents, when: { arg: agents } }
  tracing: { each: Mastra, when: { arg: [observability, telemetry.export] } }

rules:
  - { ids: open-server, each: Mastra, when: *served, set: *closed, from: "1" }
  - ids: open-server
    each: Mastra
    when: *served
    set: *closed
    before: "1"
    fix: "Pass `new Mastra({ server: { host: '127.0.0.1', cors: { origin: [yourOrigin] }, experimental_auth } })`."

  - { ids: authenticated-endpoints, each: Mastra, when: *listening, set: *authenticated, from: "1.25" }
  - ids: authenticated-endpoints
    each: Mastra
    when: *listening
    set: *authenticated
    before: "1.25"
    fix: Give `server.auth` an authentication provider. Before 1.0 the setting is `server.experimental_auth`.

  # The command reads these before any of the application's code runs, so only the deployment can set them.
  - { ids: [implicit-dotenv, workspace-config-ignored], each: Mastra, when: *served, set: { unsure: { env: MASTRA_SKIP_DOTENV } } }
  - ids: usage-telemetry
    each: Mastra
    when: *served
    set: { unsure: { env: MASTRA_TELEMETRY_DISABLED } }
    fix: Set `MASTRA_TELEMETRY_DISABLED=1`.

  - { ids: sandbox, each: *sandboxes, when: *has-sandbox, set: *sandboxed }

  - ids: [host-execution, no-host-execution]
    each: *sandboxes
    when: *has-sandbox
    set:
      any:
        - *sandboxed
        - all:
            - some: Workspace
            - every: Workspace
              where:
                any:
                  - { arg: tools.mastra_workspace_execute_command.requireApproval, is: true }
                  - all:
                      - { arg: tools.requireApproval, is: true }
                      - not: { arg: tools.mastra_workspace_execute_command.requireApproval, type: written }
        - unsure:
            any:
              - { some: Workspace, where: { arg: tools, any: [{ arg: requireApproval }, { arg: enabled, is: false }, { has: { arg: requireApproval } }] } }
              - { calls: *agents, where: { arg: defaultOptions.requireToolApproval } }
              - { calls: *runs, where: { arg: 1.requireToolApproval } }

  - { ids: [sandbox-online, sandbox-offline], each: [DockerSandbox, "E2B*Sandbox"], set: *offline }
  - { ids: sandbox-offline, each: [LocalSandbox, DaytonaSandbox, createCodingAgent], when: *has-sandbox, set: *offline }
  - { ids: root-container, each: DockerSandbox, set: *limited }
  - { ids: hardened-sandbox, each: *sandboxes, when: *has-sandbox, set: { any: [{ made: *remote }, *limited] } }

  - ids: shared-code-session
    each: Workspace
    when: { arg: sandbox }
    set:
      any:
        - all: [{ arg: sandboxCacheKey }, { arg: sandbox, type: function, not: { returns: { made: LocalSandbox } } }]
        # Local sandboxes may share a folder, and a function may build a whole workspace for each request.
        - unsure: { any: [{ arg: sandbox, type: function }, { topLevel: false }] }

  - { ids: approval-gate, each: *agents, when: *has-tools, set: *gated }
  - { ids: gate-covers-new-tools, each: *agents, when: *has-tools, set: *gates-all, from: "1.38" }
  - ids: gate-covers-new-tools
    each: *agents
    when: *has-tools
    set: *gates-all
    from: "0.22.2"
    before: "1.38"
    fix: "Pass `requireToolApproval: true` to each run or, from 1.0, in the agent's `defaultOptions`."

  - ids: gate-covers-subagents
    each: *agents
    when: { arg: agents, has: { made: *agents, where: *has-tools } }
    set:
      arg: agents
      not:
        has:
          made: *agents
          where: { all: [*has-tools], not: { any: [*flagged, { arg: defaultOptions.requireToolApproval }] } }

  # Before 1.0 a delegation took only a prompt.
  - ids: caller-rewrites-instructions
    each: *agents
    when: { arg: agents }
    set:
      any:
        - all:
            - { arg: defaultOptions, all: [*no-instructions] }
            - not: { some: *runs, where: { arg: 1, all: [{ arg: delegation.onDelegationStart }, { not: *no-instructions }] } }
        - all: [*run-in-code, { every: *runs, where: { arg: 1, all: [*no-instructions] } }]
    from: "1"

  - ids: endless-loop
    each: *agents
    when: { arg: agents }
    set:
      any:
        - *delegation-cap
        - { arg: agents, not: { has: { made: *agents, where: { not: { arg: defaultOptions.maxSteps, atMost: 1000 } } } } }
    from: "1.52"
  - ids: endless-loop
    each: *agents
    when: { arg: agents }
    set: *delegation-cap
    from: "1"
    before: "1.52"
    fix: "Before 1.52 the parent's model can exceed a sub-agent's own `maxSteps`. Upgrade or, from 1.8, pass `defaultOptions: { delegation: { onDelegationStart: () => ({ modifiedMaxSteps: 10 }) } }` to the parent."

  - ids: unreviewed-memory
    each: Memory
    when: { any: [*observes, { arg: options.workingMemory.enabled }] }
    set:
      unsure:
        all:
          - not: { arg: options.workingMemory.enabled }
          - arg: options.observationalMemory.hooks.afterObservation
          - arg: options.observationalMemory.hooks.afterReflection

  - { ids: content-in-traces, each: *agents, when: *traced, set: *hidden }
  - ids: content-free-traces
    each: *agents
    when: *traced
    set: { all: [*hidden], not: { calls: OtelExporter, where: { not: { arg: signals.logs, is: false } } } }

  - { ids: durable-record, each: Mastra, when: { arg: agents }, set: *recorded }
  - { ids: open-export, each: Mastra, when: { arg: agents }, set: *exported }
  - { ids: [durable-record, open-export], each: *agents, when: { all: [*has-tools], not: { calls: Mastra } } }

  - ids: conversations-stored-at-provider
    each: *agents
    when: { arg: model, any: [*openai, { returns: *openai }, { type: collection, has: { arg: model, all: [*openai] } }] }
    set: *unstored
    from: "1"
  # A model object may be of the AI SDK 4, which used Chat Completions.
  - ids: conversations-stored-at-provider
    each: *agents
    when: { arg: model, any: [*router-openai, { unsure: *openai }] }
    set: *unstored
    before: "1"
    fix: "Pass `providerOptions: { openai: { store: false } }` to each run."

  - ids: [arguments-in-logs, clean-logs]
    each: Mastra
    when: { arg: agents }
    set:
      arg: logger
      any:
        - is: false
        - made: noopLogger
        - unsure: { type: written, not: { made: [PinoLogger, ConsoleLogger, createLogger] } }
        - unsure: { made: "*Logger", where: { any: [{ arg: [redact, formatters, serializers, filter] }, { arg: level, is: silent }] } }

  - ids: run-deadline
    each: *agents
    when: *has-tools
    set:
      any:
        - { arg: defaultOptions.modelSettings.timeout.totalMs, atMost: 86400000 }
        - all:
            - *run-in-code
            - { every: *runs, where: { any: [*signal, { arg: 1.modelSettings.timeout.totalMs, atMost: 86400000 }] } }
    from: "1.60"
  - ids: run-deadline
    each: *agents
    when: *has-tools
    set: { all: [*run-in-code, { every: *runs, where: *signal }] }
    before: "1.60"
    fix: "Pass `abortSignal: AbortSignal.timeout(120_000)` to each run."

  - ids: tool-timeouts
    each: *agents
    when: { arg: tools, has: { made: [createTool, tool] } }
    set:
      calls: Mastra
      where: { arg: backgroundTasks.enabled, is: true }
      any:
        - arg: tools
          not:
            has:
              made: [createTool, tool]
              where: { not: { all: [{ arg: background.enabled, is: true }, { arg: background.timeoutMs, atMost: 86400000 }] } }
        - unsure: { any: [{ arg: backgroundTasks }, { calls: Mastra, where: { arg: backgroundTasks.defaultTimeoutMs } }] }

unscanned:
  raw-errors-to-model: It depends on whether each tool's `execute` catches its errors.
  clean-stop: It depends on whether each tool honours the abort signal.
