packages: [pkg:npm/ai]
imports: [ai]
# The last two are other makers' providers, whose models are then known not to be strings.
companions: ["@ai-sdk/*", "@*/ai-sdk-provider", "*ai-provider*"]

define:
  - &loops [generateText, streamText, ToolLoopAgent, Experimental_Agent]
  - &agents [generateText, streamText, ToolLoopAgent, Experimental_Agent, WorkflowAgent]
  - &calls ["{generate,stream}{Text,Object}", ToolLoopAgent, Experimental_Agent, WorkflowAgent]
  - &runs ["*Agent().{generate,stream,respond}", "createAgentUIStream*", pipeAgentUIStreamToResponse]
  - &streams ["*Agent().{stream,respond}", "createAgentUIStream*", pipeAgentUIStreamToResponse]
  - &shells ["**.tools.{bash_*,localShell,shell}", createBashTool]
  - &vercel [createVercelSandbox, VercelSandboxProvider]
  - &sandboxes [createVercelSandbox, VercelSandboxProvider, "createJustBash*"]
  - &listings ["*createMCPClient().{tools,toolsFromDefinitions}"]
  # No gate or timeout reaches a tool that the provider runs.
  - &hosted
    - "**.tools.{*Search*,webFetch*,urlContext,googleMaps,imageGeneration,mcp*,advisor*}"
    - "**.tools.{codeInterpreter,codeExecution*,programmaticToolCalling}"
  - &runs-there { any: [{ made: *hosted }, { made: "**.tools.shell", where: { arg: environment.type, startsWith: container } }] }
  - &has-tools { all: [{ arg: tools }, { any: [{ not: { surely: { arg: tools, has: *runs-there } } }, { arg: tools, has: { not: *runs-there } }] }] }
  - &prepared { unsure: { arg: prepareCall } }

  - &asks { any: [{ is: user-approval }, { arg: type, is: user-approval }] }
  - &can-ask { ever: { returns: *asks } }
  - &policy { arg: toolApproval, made: [opaPolicy, optionalOpaPolicy, shadow] }
  - &flagged
    arg: tools
    has:
      any:
        - { made: [tool, dynamicTool, "**.tools.*"], where: { arg: needsApproval } }
        - { type: collection, all: [{ arg: needsApproval }] }
  - &gated
    any:
      - { arg: toolApproval, any: [*can-ask, { type: collection, has: { any: [*asks, *can-ask] } }] }
      # A function's answer is final, and so is an entry in the map.
      - all: [*flagged, { any: [{ not: { arg: toolApproval } }, { unsure: { arg: toolApproval, type: collection } }] }]
      - unsure: { any: [*policy, { arg: prepareCall.toolApproval }] }
  - &own-check { any: [{ arg: toolApproval, type: function }, { arg: toolApproval, type: collection, has: { type: function } }] }
  - &may-ask { any: [*policy, *gated] }
  - &from-client
    all:
      - *may-ask
      - any:
          - uses: [convertToModelMessages, "createAgentUIStream*", pipeAgentUIStreamToResponse]
          - unsure: { arg: messages, type: written, not: { type: collection } }
          - unsure: { some: *runs, where: { arg: messages, type: written, not: { type: collection } } }
  - &signed { any: [{ arg: experimental_toolApprovalSecret }, { arg: experimental_toolApprovalSecret, made: "crypto:randomBytes" }] }

  - &untraced { arg: [telemetry.isEnabled, experimental_telemetry.isEnabled], is: false }
  - &traced-6 { arg: experimental_telemetry.isEnabled, is: true }
  - &own-integrations { arg: [telemetry.integrations, experimental_telemetry.integrations], type: written }
  - &traced { not: *untraced, any: [{ calls: registerTelemetry }, *own-integrations] }
  - &is-otel { made: [OpenTelemetry, LegacyOpenTelemetry] }
  - &otel
    not: *untraced
    any:
      - { arg: [telemetry.integrations, experimental_telemetry.integrations], has: *is-otel }
      - { not: *own-integrations, calls: registerTelemetry, where: { arg: [0, 1, 2], all: [*is-otel] } }
  - &other-integration
    not: *untraced
    any:
      - *own-integrations
      - { calls: registerTelemetry, where: { arg: 0, not: { made: ["*OpenTelemetry", DevToolsTelemetry] } } }
  - &no-content
    all:
      - { arg: [telemetry.recordInputs, experimental_telemetry.recordInputs], is: false }
      - { arg: [telemetry.recordOutputs, experimental_telemetry.recordOutputs], is: false }
  - &local-exporters ["@opentelemetry/*:{Console,InMemory}SpanExporter"]
  - &sent-at-once
    any:
      - { calls: "@opentelemetry/*:SimpleSpanProcessor", where: { arg: 0, not: { made: *local-exporters } } }
      - unsure: { not: { uses: ["@opentelemetry/*:BatchSpanProcessor", "@opentelemetry/*:{Console,InMemory}SpanExporter"] } }
  - &sent-by-otlp
    any: [{ calls: "@opentelemetry/*:OTLPTraceExporter" }, { unsure: { not: { uses: *local-exporters } } }]

  - &responses { made: ["@ai-sdk/openai:{openai,createOpenAI}", "@ai-sdk/openai:**.{responses,languageModel}"] }
  - &unstored { arg: providerOptions.openai.store, is: false }
  - &timer { made: "globalThis:AbortSignal.timeout", where: { arg: 0, atMost: 86400000 } }
  - &timed
    any:
      - { arg: [timeout, timeout.totalMs], atMost: 86400000 }
      # In a program that makes no signal of its own, one that cannot be followed is a caller's, and no deadline.
      - arg: abortSignal
        uses: ["globalThis:AbortSignal.timeout", "globalThis:AbortController"]
        any: [*timer, { made: "globalThis:AbortSignal.any", where: { arg: 0, has: *timer } }]
  - &deadline
    any:
      - { all: [*timed], not: { some: *runs, where: { all: [{ arg: timeout, type: written }, { not: *timed }] } } }
      - all: [{ some: *runs }, { every: *runs, where: *timed }]
      - *prepared
  - &tool-timeout { any: [{ arg: timeout.toolMs, atMost: 86400000 }, { unsure: { arg: timeout.tools } }] }
  - &capped
    any:
      - has: { made: [isStepCount, stepCountIs], where: { arg: 0, atMost: 1000 } }
      - unsure: { any: [{ type: function }, { has: { type: function } }] }
  - &validators
    type: collection
    any:
      - not: { uses: jsonSchema }
      - not: { has: { arg: [inputSchema, parameters], made: jsonSchema, where: { not: { arg: 1.validate } } } }
  - &schemas
    any:
      - { made: "**.tools", where: { arg: schemas, all: [*validators] } }
      - { arg: 1.schemas, all: [*validators] }
  # Whether a handler prints the whole error is in its body.
  - &handled { unsure: { arg: onError, type: written, not: { made: "globalThis:console.*" } } }

features:
  shell: [{ each: *shells }, { each: *sandboxes }]
  files: { each: "**.tools.{textEditor_*,applyPatch}" }
  web: { each: [createWebFetchTool, "**.tools.webFetch_*"] }
  mcp: { each: "*createMCPClient" }
  memory: { each: "**.tools.memory_*" }
  tracing: [{ each: registerTelemetry }, { each: *calls, when: { any: [*traced-6, *own-integrations] } }]

rules:
  - { ids: approval-gate, each: *loops, when: *has-tools, set: *gated, from: "7" }
  - ids: approval-gate
    each: *loops
    when: *has-tools
    set: *flagged
    from: "6"
    before: "7"
    fix: &flag-it "Pass `needsApproval: true` to each consequential tool; resume with a `tool-approval-response` added to the messages."
  - { ids: approval-gate, each: *loops, when: *has-tools, before: "6" }
  - { ids: approval-gate, each: WorkflowAgent, when: *has-tools, set: *flagged, fix: *flag-it }

  - ids: gate-covers-new-tools
    each: *loops
    when: *has-tools
    set: { any: [{ arg: toolApproval, returns: *asks }, { unsure: { any: [*policy, { arg: prepareCall.toolApproval }] } }] }

  # Whether the policy reads the user, and denies by default, is in its Rego.
  - ids: per-call-authorization
    each: *loops
    when: *has-tools
    set: { unsure: { any: [*policy, *own-check, { arg: prepareCall.toolApproval }] } }

  - ids: argument-policy
    each: *loops
    when: *has-tools
    set:
      any:
        - { arg: toolApproval, made: opaPolicy }
        - unsure: { any: [*policy, *own-check, { arg: prepareCall.toolApproval }] }

  - { ids: bound-approvals, each: *agents, when: *may-ask, set: *signed, from: "7.0.84" }
  - { ids: client-supplied-approvals, each: *agents, when: *from-client, set: *signed, from: "7.0.84" }
  - ids: bound-approvals
    each: *agents
    when: *may-ask
    set: *signed
    from: "6"
    before: "7.0.84"
    fix: &sign-it Pass `experimental_toolApprovalSecret`, or keep the history on the server. `generateText` and `streamText` take it from 6.0.202; for an agent, upgrade to 6.0.347 or 7.0.84.
  - ids: client-supplied-approvals
    each: *agents
    when: *from-client
    set: *signed
    from: "6"
    before: "7.0.84"
    fix: *sign-it

  - { ids: mcp-argument-validation, each: *listings, set: *schemas, from: "5" }
  - ids: mcp-argument-validation
    each: *listings
    set: *schemas
    before: "5"
    fix: "`client.tools({ schemas: { search: { parameters: z.object({ query: z.string() }) } } })`"

  - ids: tool-change-detection
    each: *listings
    set: { uses: detectToolDrift, any: [{ some: fingerprintTools }, { unsure: { uses: fingerprintTools } }] }

  # With an `execute` of its own, a tool runs its commands wherever that sends them.
  - ids: sandbox
    each: *shells
    when: { not: { arg: environment.type, startsWith: container } }
    set:
      any:
        - { made: ["**.tools.bash_*", createBashTool], where: { not: { arg: execute, type: written } }, uses: *sandboxes }
        - unsure: { any: [{ not: { arg: execute } }, { not: { uses: "child_process:*" } }, { uses: *sandboxes }] }

  - { ids: hardened-sandbox, each: *sandboxes, set: { made: *vercel } }

  - ids: [sandbox-online, sandbox-offline]
    each: *vercel
    set:
      any:
        - not: { some: "**.setNetworkPolicy" }
          any:
            - { arg: networkPolicy, is: deny-all }
            - { arg: networkPolicy.allow, type: collection, not: { any: [{ has: { is: "*" } }, { arg: "*", type: written }] } }
        - unsure: { any: [{ arg: [sandbox, networkPolicy.subnets] }, { some: "**.setNetworkPolicy" }] }

  - ids: [summary-as-user-message, role-forgery-blocked]
    each: [createSummaryMessage, markSummaryMessage]
    set: { made: markSummaryMessage, where: { arg: role, is: assistant } }

  - ids: gateway-routing
    each: *calls
    when: { arg: model, type: string }
    set: { calls: "globalThis:AI_SDK_DEFAULT_PROVIDER=", where: { arg: 0, type: written, not: { made: [gateway, "createGateway*"] } } }
    from: "5"

  # Before version 5, `openai(modelId)` used Chat Completions.
  - ids: conversations-stored-at-provider
    each: *calls
    when:
      uses: "@ai-sdk/openai:*"
      arg: model
      any:
        - *responses
        - { made: wrapLanguageModel, where: { arg: model, all: [*responses] } }
        - unsure: { made: "{createProviderRegistry,customProvider}().languageModel" }
    set:
      any:
        - { all: [*unstored], not: { some: *runs, where: { all: [{ arg: providerOptions }, { not: *unstored }] } } }
        - all: [{ some: *runs }, { every: *runs, where: *unstored }]
        # A server at another address may store nothing.
        - unsure: { surely: { arg: model, made: "**", where: { arg: $root.baseURL, type: written } } }
        - unsure: { any: [{ arg: [prepareCall.providerOptions, prepareStep.providerOptions] }, { arg: model, made: wrapLanguageModel }] }
    from: "5"

  - { ids: [content-in-traces, content-free-traces], each: *calls, when: *traced, set: *no-content, from: "7" }
  - ids: [content-in-traces, content-free-traces]
    each: *calls
    when: *traced-6
    set: *no-content
    before: "7"
    fix: "Pass `experimental_telemetry: { isEnabled: true, recordInputs: false, recordOutputs: false }` to each agent or call."

  - ids: durable-record
    each: *agents
    when: { arg: tools }
    set: { any: [{ all: [*otel, *sent-at-once] }, { unsure: *other-integration }] }
    from: "7"
  - ids: durable-record
    each: *agents
    when: { arg: tools }
    set: { all: [*traced-6, *sent-at-once] }
    before: "7"
    fix: "Pass `experimental_telemetry: { isEnabled: true }`, with an OpenTelemetry exporter that sends each span as it ends."

  - ids: open-export
    each: *agents
    when: { arg: tools }
    set: { any: [{ all: [*otel, *sent-by-otlp] }, { unsure: *other-integration }] }
    from: "7"
  - ids: open-export
    each: *agents
    when: { arg: tools }
    set: { all: [*traced-6, *sent-by-otlp] }
    before: "7"
    fix: "Pass `experimental_telemetry: { isEnabled: true }`, with an OTLP exporter pointed at your collector."

  # Version 4 printed no errors.
  - ids: [arguments-in-logs, clean-logs]
    each: [streamText, streamObject]
    set: *handled
    from: "5"
    fix: Give the call an `onError` handler that logs only the error's name.
  - ids: [arguments-in-logs, clean-logs]
    each: [ToolLoopAgent, Experimental_Agent]
    when: { any: [{ some: *streams }, { unsure: { not: { some: *runs } } }] }
    set: *handled

  - ids: endless-loop
    each: WorkflowAgent().stream
    when: { arg: [tools, $on.tools] }
    set:
      any:
        - { arg: stopWhen, all: [*capped] }
        - all: [{ not: { arg: stopWhen } }, { arg: $on.stopWhen, all: [*capped] }]
        - unsure: { arg: $on.prepareCall.stopWhen }

  - { ids: run-deadline, each: *agents, when: { arg: tools }, set: *deadline, from: "6.0.16" }
  - ids: run-deadline
    each: *agents
    when: { arg: tools }
    set: *deadline
    before: "6.0.16"
    fix: "Pass `abortSignal: AbortSignal.timeout(120_000)`."

  - ids: tool-timeouts
    each: *loops
    when: *has-tools
    set:
      any:
        - { all: [*tool-timeout], not: { some: *runs, where: { all: [{ arg: timeout }, { not: *tool-timeout }] } } }
        - all: [{ some: *runs }, { every: *runs, where: *tool-timeout }]
        - *prepared

unscanned:
  raw-errors-to-model: It depends on whether each tool's `execute` catches its errors.
  clean-stop: It depends on whether each tool honours the abort signal.
