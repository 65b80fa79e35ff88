packages: [pkg:npm/genkit, pkg:npm/%40genkit-ai/core, pkg:npm/%40genkit-ai/ai]
imports: [genkit]
companions: ["@genkit-ai/*"]

define:
  - &generates ["{genkit,Genkit,GenkitBeta}().{generate,generateStream}"]
  - &loops ["{genkit,Genkit,GenkitBeta}().{generate,generateStream,definePrompt,defineAgent,chat}"]
  - &agents ["{genkit,GenkitBeta}().define{,Prompt,Custom}Agent"]
  - &prompt-runs ["*().definePrompt()", "*().definePrompt().stream"]
  - &has-tools { any: [{ arg: tools }, { arg: use, has: { made: [filesystem, agents, skills, artifacts] } }] }
  - &gate { arg: use, has: { made: toolApproval } }
  - &gates-all
    any:
      - all: [*gate, { not: { some: *prompt-runs, where: { arg: 1, all: [{ arg: use }, { not: *gate }] } } }]
      - all: [{ some: *prompt-runs }, { every: *prompt-runs, where: { arg: 1, all: [*gate] } }]
      - unsure: { arg: use, has: { made: generateMiddleware, where: { arg: 1.tool } } }
  # A tool can pause from inside its body. What shows is an interrupt among the tools, or the code that resumes.
  - &pauses
    any:
      - { arg: tools, has: { made: [interrupt, "*().defineInterrupt"] }, uses: [interrupt, "*().defineInterrupt"] }
      - uses: [restartTool, ToolInterruptError, "*().defineTool().restart"]
  - &key-checked
    any:
      - { made: apiKey, where: { arg: 0, any: [{ type: string, not: { is: "" } }, { unsure: { type: function } }] } }
      - made: firebaseContext
        where: { any: [{ arg: [signedIn, hasClaim, emailVerified] }, { unsure: { any: [{ arg: 0, type: function }, { arg: enforceAppCheck }] } }] }
      - unsure: { type: function }
  - &flows-checked
    arg: flows
    not:
      has:
        not:
          any:
            - { made: withFlowOptions, where: { arg: 1.contextProvider, all: [*key-checked] } }
            - { made: withContextProvider, where: { arg: 1, all: [*key-checked] } }
  - &google [enableGoogleCloudTelemetry, enableFirebaseTelemetry]
  - &firebase-by-variable { env: ENABLE_FIREBASE_MONITORING, is: "true" }
  - &own-processor { not: { made: "@opentelemetry/*:{Simple,Batch}SpanProcessor" } }
  - &processors [spanProcessors, spanProcessor]
  - &timer { made: "globalThis:AbortSignal.timeout", where: { arg: 0, atMost: 86400000 } }
  - &timed
    arg: [abortSignal, 1.abortSignal]
    # In a program that makes no signal of its own, one that cannot be followed is a caller's, and no deadline.
    uses: ["globalThis:AbortSignal.timeout", "globalThis:AbortController"]
    any: [*timer, { made: "globalThis:AbortSignal.any", where: { arg: 0, has: *timer } }]

features:
  files: { each: filesystem }
  mcp: { each: ["{create,define}Mcp{Host,Client}", "genkitx-mcp:mcpClient"] }
  memory: [{ each: *agents, when: { arg: store } }, { each: "*SessionStore" }]
  subagents: { each: "@genkit-ai/middleware:agents" }
  tracing: [{ each: *google }, { each: enableTelemetry }, { each: genkit, when: *firebase-by-variable }]

rules:
  - { ids: open-server, each: [startFlowServer, FlowServer] }

  - { ids: authenticated-endpoints, each: [startFlowServer, FlowServer], set: *flows-checked, from: "1.25" }
  - ids: authenticated-endpoints
    each: [startFlowServer, FlowServer]
    set: *flows-checked
    before: "1.25"
    fix: "`startFlowServer({ flows: [withContextProvider(flow, apiKey(key))] })`, with `apiKey` from `genkit/context`. Check that `key` is set."
  - ids: authenticated-endpoints
    each: expressHandler
    set:
      any:
        - { arg: 1.contextProvider, all: [*key-checked] }
        # The application's own middleware may check the caller.
        - unsure: { some: "express:**.{post,all,use}", where: { arg: 2, type: written } }
        - unsure:
            calls: "express:**.use"
            where: { arg: 0, not: { made: ["express:**.{json,urlencoded,static}", "cors:default"] } }
    fix: "`expressHandler(flow, { contextProvider: apiKey(key) })`, with `apiKey` from `genkit/context`. Check that `key` is set."

  - { ids: approval-gate, each: *loops, when: *has-tools, set: { any: [*gates-all, { unsure: *pauses }] }, from: "1.33" }
  - ids: approval-gate
    each: *loops
    when: *has-tools
    set: { unsure: *pauses }
    before: "1.33"
    fix: Call `interrupt()` inside each consequential tool and resume with its `restart`, or upgrade for the `toolApproval` middleware.

  - { ids: gate-covers-new-tools, each: *loops, when: *has-tools, set: *gates-all, from: "1.33" }
  - ids: gate-covers-new-tools
    each: *loops
    when: *has-tools
    before: "1.33"
    fix: "Upgrade, and pass `use: [toolApproval({ approved: ['readOnlyTool'] })]`. Middleware sees tool calls from 1.33."

  # An agent from `defineAgent` refuses changed input.
  - ids: edit-before-approval
    each: [restartTool, "*().defineTool().restart"]
    set:
      all:
        - { arg: 2.replaceInput, type: written }
        - any: [{ not: { uses: *agents } }, { unsure: { uses: *agents } }]
    fix: With the gate on `ai.generate`, give the restart a third argument, `{ replaceInput }`.

  - ids: [client-supplied-approvals, bound-approvals]
    each: *agents
    when:
      some: [expressHandler, startFlowServer, FlowServer, withFlowOptions, appRoute, fastifyHandler, "fetchHandler*"]
      any: [*gate, { unsure: *pauses }, { unsure: { not: { made: "*().defineAgent" }, uses: toolApproval } }]
    set: { arg: store }

  - { ids: tool-output-as-user-message, each: filesystem }

  - ids: retrieved-text-as-user-message
    each: *loops
    when: { arg: docs }
  - ids: retrieved-text-as-user-message
    each: ["*().{definePrompt,prompt}()", "*().{definePrompt,prompt}().stream"]
    when: { arg: 1.docs }

  - ids: silent-tool-reload
    each: "defineMcp{Host,Client}"
    set: { unsure: { some: "**.getActiveTools" } }

  - ids: content-in-traces
    each: *google
    set: { arg: disableLoggingInputAndOutput, is: true }
  - ids: content-in-traces
    each: enableTelemetry
    when: { arg: *processors }
    set:
      unsure:
        arg: *processors
        any:
          - { type: collection, has: { any: [*own-processor, { arg: 0, not: { made: "@opentelemetry/*:*Exporter" } }] } }
          - { not: { type: collection }, type: written, all: [*own-processor] }
  - ids: content-in-traces
    each: genkit
    when: { all: [*firebase-by-variable], not: { uses: *google } }

  - ids: durable-record
    each: *loops
    when: *has-tools
    set:
      any:
        - calls: enableTelemetry
          where:
            arg: *processors
            has:
              made: "@opentelemetry/*:SimpleSpanProcessor"
              where: { arg: 0, not: { made: "@opentelemetry/*:{Console,InMemory}SpanExporter" } }
        - unsure:
            any:
              - calls: *google
              - *firebase-by-variable
              - { calls: enableTelemetry, where: { arg: spanProcessors, has: *own-processor } }

  - ids: open-export
    each: *loops
    when: *has-tools
    set:
      any:
        - calls: enableTelemetry
          where: { arg: *processors, has: { arg: 0, made: "@opentelemetry/*:OTLPTraceExporter" } }
        - unsure:
            any:
              - calls: *google
              - *firebase-by-variable
              - { calls: enableTelemetry, where: { arg: spanProcessors, has: *own-processor } }

  - { ids: run-deadline, each: *generates, when: *has-tools, set: *timed }
  - ids: run-deadline
    each: *prompt-runs
    when: { any: [{ arg: 1.tools }, { arg: $on, all: [*has-tools] }] }
    set: *timed
  - ids: run-deadline
    each: "{genkit,GenkitBeta}().defineAgent"
    when: *has-tools
    fix: "An agent from `defineAgent` takes no deadline. Use `defineCustomAgent`, and call `ai.generate({ abortSignal: AbortSignal.timeout(120_000) })` in it."

unscanned:
  raw-errors-to-model: It depends on whether each of a sub-agent's tools catches its errors.
  usage-telemetry: The `genkit` command keeps this setting in the user's own configuration, outside the application.
