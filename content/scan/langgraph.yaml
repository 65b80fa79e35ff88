packages: [pkg:pypi/langgraph]
# Checkpointers, stores and types are left out: agents of other frameworks import those too.
imports: [langgraph.graph, langgraph.prebuilt, langgraph_supervisor, langgraph_swarm]
companions: [langgraph, "langchain_*"]

define:
  - &agents ["langgraph:create_react_agent", "{StateGraph,MessageGraph,create_supervisor,create_swarm}()**.compile"]
  - &graphs ["{StateGraph,MessageGraph}()**.compile"]
  - &runs "**.{invoke,ainvoke,stream,astream,stream_events,astream_events,batch,abatch}"
  - &async-runs "**.{ainvoke,astream,astream_events,abatch}"
  - &served { file: langgraph.json }
  # The server runs a graph with its default limit, unless a client asks for another.
  - &run-here { any: [{ some: *runs }, { not: *served }] }
  - &interrupts { uses: "langgraph:interrupt" }
  - &tool-node { any: [{ is: "*" }, { has: { is: tools } }] }
  - &run-pauses { all: [{ some: *runs }, { every: *runs, where: { arg: interrupt_before, all: [*tool-node] } }] }
  - &databases "lang*:{,Async}{,Shallow}{Sqlite,Postgres,Redis,MongoDB}Saver**"
  - &volatile "langgraph:{InMemorySaver,MemorySaver}"
  - &saver { all: [{}, { not: { is: true } }] }
  - &saves { any: [{ arg: checkpointer, all: [*saver] }, { made: "**.compile", where: { arg: 0, all: [*saver] } }] }
  - &other-saver { all: [{}, { not: { made: [*volatile, *databases] } }] }
  - &durable
    any:
      - all:
          - any: [{ arg: checkpointer, made: *databases }, { made: "**.compile", where: { arg: 0, made: *databases } }]
          - not: { some: *runs, where: { arg: durability, is: exit } }
      - unsure: { any: [{ arg: checkpointer, all: [*other-saver] }, { made: "**.compile", where: { arg: 0, all: [*other-saver] } }] }
      # A subgraph uses its parent's, and LangGraph's server supplies one.
      - unsure: { all: [{ not: *saves }, { not: { arg: checkpointer, is: false } }, { any: [{ uses: *databases }, *served] }] }
  - &listed { arg: allowed_msgpack_modules, any: [{ is: null }, { type: collection }] }
  - &strict
    any:
      - all:
          - { env: LANGGRAPH_STRICT_MSGPACK, is: ["true", "True", "TRUE", "1", "yes"], beforeImport: true }
          - not: { calls: "langgraph:JsonPlusSerializer", where: { arg: allowed_msgpack_modules, is: true } }
      - arg: checkpointer
        made: "lang*:*Saver**"
        where: { arg: serde, made: "langgraph:JsonPlusSerializer", where: *listed }
  - &secret-in-config
    arg: [1.configurable, config.configurable]
    all:
      - arg: [api_key, openai_api_key, anthropic_api_key, token, access_token, auth_token, user_token, jwt, password, secret]
        type: written
  - &env-traces { env: [LANGSMITH_TRACING, LANGSMITH_TRACING_V2, LANGCHAIN_TRACING, LANGCHAIN_TRACING_V2], is: "true" }
  - &switches ["langsmith:{configure,tracing_context}"]
  - &tracers ["langchain*:{LangChainTracer,tracing_v2_enabled}"]
  - &traces { any: [*env-traces, { calls: *switches, where: { arg: enabled } }, { calls: *tracers }] }
  - &env-hides
    all:
      - { env: [LANGSMITH_HIDE_INPUTS, LANGCHAIN_HIDE_INPUTS], is: "true" }
      - { env: [LANGSMITH_HIDE_OUTPUTS, LANGCHAIN_HIDE_OUTPUTS], is: "true" }
      - any: [{ env: [LANGSMITH_HIDE_METADATA, LANGCHAIN_HIDE_METADATA], is: "true" }, { unsure: {} }]
      - not: { calls: "langsmith:Client", where: { arg: [hide_inputs, hide_outputs, hide_metadata], is: false } }
  - &client-hides
    any:
      - all: [{ arg: client.hide_inputs, is: true }, { arg: client.hide_outputs, is: true }, { arg: client.hide_metadata, is: true }]
      - unsure: { any: [{ arg: client.anonymizer }, { all: [{ arg: client.hide_inputs }, { arg: client.hide_outputs }] }] }
  - &all-hidden { any: [*env-hides, { calls: "langsmith:configure", where: *client-hides }] }
  - &own-hidden { any: [*client-hides, *env-hides, { all: [{ not: { arg: client } }, *all-hidden] }] }
  - &exports
    any:
      - all:
          - *traces
          - any:
              - { calls: "langsmith:configure", where: &otel { any: [{ arg: client.tracing_mode, is: [otel, hybrid] }, { arg: client.otel_enabled }] } }
              - { env: LANGSMITH_TRACING_MODE, is: [otel, hybrid] }
              - { env: LANGSMITH_OTEL_ENABLED, is: "true" }
              - unsure: { calls: ["langsmith:tracing_context", "langchain*:{LangChainTracer,tracing_v2_enabled}"], where: *otel }
      - unsure: { uses: ["*:Lang{C,c}hainInstrumentor", "langfuse:CallbackHandler", "traceloop:Traceloop", "mlflow:autolog", "phoenix:register"] }
  - &deadline
    any:
      - all:
          - { some: *runs }
          - every: *runs
            where:
              any:
                - { some: "asyncio:wait_for", where: { arg: [1, timeout], atMost: 86400 } }
                - made: *async-runs
                  inside:
                    any:
                      - { made: "langgraph:entrypoint", where: { arg: timeout, atMost: 86400 } }
                      - { made: ["asyncio:timeout", "anyio:{fail_after,move_on_after}"], where: { arg: [0, delay], atMost: 86400 } }
      - unsure:
          all:
            - any: [{ some: *async-runs }, { not: { some: *runs } }]
            - any: [{ calls: "langgraph:entrypoint", where: { arg: timeout } }, { uses: ["asyncio:timeout", "anyio:{fail_after,move_on_after}"] }]
  # A synchronous run notices the limit only when the tool returns.
  - &step-timeout { all: [{ arg: step_timeout, atMost: 3600 }, { every: *runs, where: { made: *async-runs } }] }
  - &responses
    all:
      - not: { arg: use_responses_api, is: false }
      - any:
          - { arg: [use_responses_api, use_previous_response_id, reasoning, include, truncation, context_management] }
          - { arg: output_version, is: responses/v1 }
          - all:
              - not: { arg: [base_url, openai_api_base], type: written }
              - { arg: [0, model, model_name], contains: [codex, gpt-5-pro, gpt-5.2-pro, gpt-5.4-pro, gpt-5.5-pro, gpt-5.6-sol, gpt-6] }
  - &openai-model
    any:
      - { made: "langchain_openai:ChatOpenAI" }
      - { made: "langchain:init_chat_model", where: { any: [{ arg: [0, model], startsWith: ["openai:", gpt-] }, { arg: model_provider, is: openai }] } }
  - &graph-runs "**{compile,create_react_agent}()**.{invoke,ainvoke,stream,astream,stream_events,astream_events}"
  - &nodes "**.add_node"
  - &runs-tools
    any:
      - { arg: [0, node], is: [tools, tool, tool_node, call_tool, call_tools, execute_tools, run_tools] }
      - { all: [{ uses: ToolNode }, { arg: [0, 1, action], made: "ToolNode**" }] }
  - &has-tools
    any:
      - made: "langgraph:create_react_agent"
        where: { arg: [1, tools], type: written, not: { all: [{ type: collection }, { not: {} }] } }
      - { made: *graphs, where: { arg: $root, some: *nodes, where: *runs-tools } }
      # A node of the application's own may be what runs the model's calls.
      - unsure: { all: [{ made: *graphs }, { uses: "**.bind_tools" }, { not: { uses: ToolNode } }] }
  - &pauses
    any:
      - { arg: interrupt_before, is: "*" }
      - all:
          - any: [{ arg: interrupt_before, all: [*tool-node] }, *run-pauses]
          - any:
              - { made: "langgraph:create_react_agent" }
              # A second tool node must be listed too.
              - arg: $root
                not: { some: *nodes, where: { all: [*runs-tools, { not: { arg: [0, node], is: tools } }, { not: { arg: 0, made: ToolNode } }] } }
      - unsure: { all: [{ made: *graphs }, { arg: [interrupt_before, interrupt_after] }] }
      - unsure: { arg: interrupt_after, has: { is: agent } }
  - &gated { any: [*pauses, { unsure: *interrupts }] }
  - &delegated { any: [{ some: [*nodes, "**.as_tool", "create_{supervisor,swarm}"] }, { some: *runs, where: { inside: { made: tool } } }] }
  - &capped { arg: [1.recursion_limit, config.recursion_limit], atMost: 200 }

features:
  memory: { each: *agents, when: { any: [*saves, { arg: store }] } }
  subagents: [{ each: *agents, when: *delegated }, { each: "create_{supervisor,swarm}" }]
  mcp: { each: ["langchain:MCPAdapter", "langchain_mcp_adapters:{MultiServerMCPClient,load_mcp_tools}"] }
  tracing: [{ each: *agents, when: *env-traces }, { each: *switches, when: { arg: enabled } }, { each: *tracers }]

rules:
  # Until then the default was 25 steps.
  - ids: [endless-loop, step-cap]
    from: "1.0.6"
    each: *agents
    set:
      any:
        - all: [*run-here, { every: *runs, where: *capped }]
        - all:
            - not: { some: *runs, where: { all: [{ arg: [1.recursion_limit, config.recursion_limit] }, { not: *capped }] } }
            - any:
                - { env: LANGGRAPH_DEFAULT_RECURSION_LIMIT, atMost: 200, beforeImport: true }
                - all:
                    - { some: "**.with_config", where: { arg: [recursion_limit, 0.recursion_limit, config.recursion_limit], atMost: 200 } }
                    - not:
                        some: &direct
                          - "langgraph:create_react_agent().{invoke,ainvoke,stream,astream,stream_events,astream_events,batch,abatch}"
                          - "**.compile().{invoke,ainvoke,stream,astream,stream_events,astream_events,batch,abatch}"
                # A graph that is run inside another inherits its limit.
                - unsure: { all: [{ not: { some: *runs, where: { topLevel: true } } }, { calls: *graph-runs, where: *capped }] }

  - { ids: approval-gate, each: *agents, when: *has-tools, set: *gated }
  - { ids: gate-covers-new-tools, each: *agents, when: *has-tools, set: *pauses }
  - { ids: gate-covers-subagents, each: *agents, when: { all: [*delegated, *has-tools] }, set: *gated }
  - ids: edit-before-approval
    each: *agents
    when: *has-tools
    set: { any: [{ all: [*pauses, { some: "**.{update_state,aupdate_state}" }] }, { unsure: *gated }] }

  - { ids: durable-record, from: "0.6.3", each: *agents, set: *durable }
  - ids: durable-record
    before: "0.6.3"
    each: *agents
    set: *durable
    fix: Pass a `SqliteSaver` or another database checkpointer as `checkpointer`, and run with a `thread_id`.

  - { ids: run-deadline, from: "1.2.0", each: *agents, set: *deadline }
  - ids: run-deadline
    before: "1.2.0"
    each: *agents
    set: *deadline
    fix: Run it as `await asyncio.wait_for(agent.ainvoke(inputs), 300)`.

  - ids: tool-timeouts
    each: *agents
    when: *has-tools
    set:
      any:
        - *step-timeout
        - all:
            - { made: *graphs }
            - arg: $root
              any:
                - all:
                    - { some: *nodes, where: *runs-tools }
                    - not: { some: *nodes, where: { all: [*runs-tools, { not: { arg: timeout, atMost: 3600 } }] } }
                - { then: "**.set_node_defaults", where: { arg: timeout, atMost: 3600 } }
                - unsure: { some: [*nodes, "**.set_node_defaults"], where: { arg: timeout, made: ["TimeoutPolicy", "datetime:timedelta"] } }

  - { ids: permissive-checkpoint-loading, each: *agents, when: *saves, set: *strict }

  - ids: config-in-checkpoints
    each: *direct
    when: { all: [{ arg: $on, all: [*saves] }, *secret-in-config] }

  - ids: [content-in-traces, content-free-traces]
    each: *agents
    when: *env-traces
    set: { any: [*all-hidden, { unsure: { calls: ["langsmith:tracing_context", "langchain*:LangChainTracer"], where: *client-hides } }] }
  - ids: [content-in-traces, content-free-traces]
    each: *switches
    when: { all: [{ arg: enabled }, { uses: *agents }] }
    set: *own-hidden
  - { ids: [content-in-traces, content-free-traces], each: *tracers, when: { uses: *agents }, set: *own-hidden }

  - { ids: open-export, each: *agents, set: *exports }

  - ids: conversations-stored-at-provider
    each: ["langchain_openai:ChatOpenAI", "langchain:init_chat_model"]
    when: { all: [{ uses: *agents }, *openai-model, *responses] }
    set: { arg: [store, model_kwargs.store, extra_body.store], is: false }

  # The command reads the variable before any of the application's code runs.
  - ids: usage-telemetry
    each: *agents
    when: { command: [langgraph dev, langgraph up, langgraph build] }
    set: { unsure: { env: LANGGRAPH_CLI_NO_ANALYTICS, is: "1" } }

unscanned:
  clean-stop: It depends on how each tool is written.
