packages: [pkg:pypi/semantic-kernel]
imports: [semantic_kernel]

define:
  - &hosted ["{AzureAI,OpenAIAssistant,AzureAssistant,OpenAIResponses,AzureResponses}Agent"]
  - &holders [Kernel, "{ChatCompletion,AzureAI,OpenAIAssistant,AzureAssistant,OpenAIResponses,AzureResponses,Bedrock}Agent"]
  - &adders "**.{add_plugin,add_plugins}"
  - &servers "MCP{Stdio,Sse,StreamableHttp,Websocket}Plugin"
  - &choice "FunctionChoiceBehavior.{Auto,Required}"
  - &is-hosted { any: [{ made: *hosted }, { type: collection, has: { made: *hosted } }] }
  - &is-agent { any: [{ made: "*Agent" }, { type: collection, has: { made: "*Agent" } }] }
  - &named-file { arg: env_file_path, any: [{ made: "os:devnull" }, { all: [{}, { not: { is: [.env, ./.env] } }] }] }
  - &spelt-out { not: { made: "logging:{NOTSET,DEBUG,INFO,WARN,WARNING,ERROR,CRITICAL}" } }
  - &verbose { any: [{ made: "logging:{NOTSET,DEBUG,INFO}" }, { all: [*spelt-out, { is: [DEBUG, INFO, 10, 20] }] }] }
  - &quiet
    any:
      - { made: "logging:{WARN,WARNING,ERROR,CRITICAL}" }
      - { all: [*spelt-out, { is: [WARN, WARNING, ERROR, CRITICAL, 30, 40, 50] }] }
  - &own-logger { arg: [$on.0, $on.name], is: [semantic_kernel, semantic_kernel.kernel] }
  - &exporters ["opentelemetry.exporter:*Exporter", "azure.monitor.opentelemetry:AzureMonitorTraceExporter"]
  - &tracing ["opentelemetry:set_tracer_provider", "azure.monitor.opentelemetry:configure_azure_monitor"]

features:
  shell: { each: [SessionsPythonTool] }
  web:
    each: [HttpPlugin, WebSearchEnginePlugin, "{Brave,Google,Bing}Search", "**.add_plugin_from_openapi", KernelPlugin.from_openapi]
  mcp: { each: *servers }
  memory: { each: [TextMemoryPlugin, SemanticTextMemory] }
  subagents:
    - { each: ["{GroupChat,Magentic,Handoff,Sequential,Concurrent}Orchestration", AgentGroupChat] }
    - { each: *holders, when: { arg: plugins, all: [*is-agent] } }
    - { each: *adders, when: { arg: [0, plugin, plugins], all: [*is-agent] } }
  tracing: { each: *tracing }

rules:
  # Every class that reads settings. The variable is read on import, from the working directory's .env if it is unset.
  - ids: implicit-dotenv
    each:
      - "*{ChatCompletion,TextCompletion,TextEmbedding,AudioToText,TextToAudio,TextToImage,RealtimeWebRTC,RealtimeWebsocket}"
      - "{OpenAI,Azure}{Assistant,Responses}Agent.{create_client,setup_resources}"
      - "{AzureAISearch,CosmosMongo,CosmosNoSql,MongoDBAtlas,Pinecone,Qdrant,Redis,SqlServer,Weaviate}Store"
      - "{CosmosMongo,CosmosNoSql,MongoDBAtlas,Oracle,Pinecone,Postgres,Qdrant,RedisHashset,RedisJson,SqlServer,Weaviate}Collection"
      - "{AstraDB,AzureCognitiveSearch,MongoDBAtlas,Pinecone,Postgres,Redis,Weaviate}MemoryStore"
      - "{OpenAI,AzureOpenAI,AzureAIAgent,AzureAIInference,AzureAISearch,Anthropic,Bedrock,BedrockAgent,GoogleAI,VertexAI,MistralAI,Nvidia,Ollama,OnnxGenAI}Settings"
      - "{ACASessions,AstraDB,Brave,CopilotStudioAgent,CosmosMongo,CosmosNoSql,CrewAI,GoogleSearch,MongoDBAtlas,Oracle,Pinecone,Postgres,Qdrant,Redis,Sql,Weaviate}Settings"
      - "*Settings.create"
      - "{SessionsPythonTool,BraveSearch,GoogleSearch,CrewAIEnterprise}"
      - BedrockAgent.create_and_prepare_agent
      - CopilotStudioAgent.create_client
    when: { not: { made: "HuggingFace*" } }
    set:
      all:
        - *named-file
        - env: SEMANTICKERNEL_EXPERIMENTAL_GENAI_ENABLE_OTEL_DIAGNOSTICS_SENSITIVE
          is: ["false", "False", "FALSE", "0"]
          beforeImport: true

  - ids: [sandbox, hardened-sandbox]
    each: SessionsPythonTool
    set: { made: SessionsPythonTool }
    fix: "`SessionsPythonTool` always runs code in a remote session."

  # One that is made in a function may be made for each conversation.
  - ids: shared-code-session
    each: SessionsPythonTool
    set: { unsure: { not: { topLevel: true } } }
    fix: Create a new `SessionsPythonTool`, and an agent that holds it, for each conversation.

  - ids: caller-rewrites-instructions
    each: *holders
    when: { all: [{ uses: *hosted }, { arg: plugins, all: [*is-hosted] }] }
  - ids: caller-rewrites-instructions
    each: *adders
    when: { all: [{ uses: *hosted }, { arg: [0, plugin, plugins], all: [*is-hosted] }] }

  # A filter names functions by the plugin's name and belongs to one agent or request, so it is seen but not judged.
  - ids: unreviewed-memory
    each: TextMemoryPlugin
    set: { unsure: { calls: *choice, where: { arg: filters } } }

  - ids: silent-tool-reload
    from: "1.28"
    each: *servers
    set: { unsure: { calls: *choice, where: { arg: filters.included_functions } } }

  - ids: arguments-in-logs
    each: ["logging:basicConfig", "logging:getLogger().setLevel", "logging:root.setLevel"]
    when:
      all:
        - { uses: *holders }
        - { arg: [level, 0], all: [*verbose] }
        - any:
            - { made: ["logging:basicConfig", "logging:root.setLevel"] }
            - all:
                - not: { arg: $on.0, made: "globalThis:__name__" }
                - any: [*own-logger, { not: { arg: [$on.0, $on.name] } }]
    set:
      all:
        - { any: [{ made: ["logging:basicConfig", "logging:root.setLevel"] }, { not: *own-logger }] }
        - { calls: "logging:getLogger().setLevel", where: { all: [*own-logger, { arg: [0, level], all: [*quiet] }] } }

  - ids: conversations-stored-at-provider
    each: OpenAIResponsesAgent
    set: { arg: store_enabled, is: false }

  # A manager of your own may end the chat in its `should_terminate`, or ignore `max_rounds` there.
  - ids: endless-loop
    each: GroupChatOrchestration
    set:
      arg: [manager, 1]
      any:
        - { made: RoundRobinGroupChatManager, where: { arg: max_rounds, atMost: 100 } }
        - { unsure: { made: GroupChatManager } }
    fix: Pass `max_rounds=10` to the manager, as in `RoundRobinGroupChatManager(max_rounds=10)`.

  # Handoffs have no limit, and a scan cannot tell whether they form a cycle.
  - ids: endless-loop
    each: [MagenticOrchestration, HandoffOrchestration]
    set:
      any:
        - { made: MagenticOrchestration, where: { arg: [manager.max_round_count, 1.max_round_count], atMost: 100 } }
        - { unsure: { made: HandoffOrchestration } }

  - ids: [durable-record, open-export]
    each: *holders
    set:
      any:
        - all:
            - { calls: "opentelemetry:set_tracer_provider" }
            - { calls: "opentelemetry:**.add_span_processor", where: { arg: 0, has: { made: *exporters } } }
        - { calls: "azure.monitor.opentelemetry:configure_azure_monitor" }
        - unsure: { all: [{ uses: *tracing }, { not: { uses: "opentelemetry:ConsoleSpanExporter" } }] }
        - unsure: { uses: ["logfire:configure", "openlit:init", "phoenix.otel:register", "traceloop:Traceloop.init"] }

unscanned:
  raw-errors-to-model: It depends on whether the body of each tool, or of a filter, catches its exceptions.
  clean-stop: It depends on how each tool is written, and on whether the application cancels the run's task.
