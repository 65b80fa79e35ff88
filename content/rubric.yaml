# The dimensions, in order. Each has a file in dimensions/, with its controls and the rulings on them.
dimensions: [identity, approval, tool-scoping, isolation, untrusted-input, memory, extensions, secrets, audit, limits]

# What a deployment may use. A control or risky default that names one matters only where it is used.
features:
  - { id: shell, name: Shell or code execution }
  - { id: files, name: File tools }
  - { id: web, name: Web fetching }
  - { id: mcp, name: MCP servers }
  - { id: memory, name: Stored memory or history }
  - { id: subagents, name: Sub-agents }
  - { id: tracing, name: Tracing }

# Rulings that apply to every control.
rulings:
  - The word is that of the main path, which is the quickstart agent with the developer's own function tool, or else the feature's documented first choice. Partial means that a side path lacks the safeguard. A safeguard on a side path alone does not earn the word, and the note says what exists.
  - A control is `default` when it holds with default arguments. Where its feature must itself be added (a shell tool, MCP, memory), it is `default` when it holds as soon as that feature is added.
  - Where the quickstart starts its agent with a command, the main path is that agent run from your own code. A safeguard that only the command adds earns nothing, and one that the command loses makes the rating partial and is listed as a risky default.
  - What a framework ships includes its maintainers' companion packages, and the parts that it accepts unchanged from a framework that it is built on. The note names the package.
  - A framework that the same maintainers build on top, and publish under a name of its own, is no companion package. Its parts, and packages made for it, are left out even where they would fit.
  - A setting in another library counts where the framework requires that library or installs it as an extra, and the setting takes effect through the framework. The finding names the package.
  - Where a package that was not read is documented to supply the part in question, the control is `not-assessed`, never `absent` or `not-applicable`.
  - A token effort, or a part that does something else, is `absent`, and the note says what exists.
  - A callback, filter or middleware slot in which you could write the control yourself does not count, and neither does a prompt. A shipped part that takes its rules as data does. Lowering a log level is not a switch.
  - Choosing another of the framework's general agent classes, with the same tools, is a switch.
  - A bad default does not show that no switch exists. Where there is a switch, the rating is `opt-in` and the bad default is also listed as a risky default.
  - A gate, sandbox or recorder that you must add is `opt-in`, and the controls that describe it are `opt-in` at best, unless their own ruling judges them from the moment it is added. That holds even where the sandbox is the only way to run code; frameworks whose easy path is the host carry a risky default.
  - Where no gate ships, the controls that describe one are `absent`. So are those that describe a sandbox, where model-written code can run on the host and no sandbox ships. Where the framework ships no way to run such code, they are `not-applicable`.
  - Code that the model's provider runs is the provider's feature. Passing such a tool through earns no sandbox rating and is not host execution, but it is a kind of tool that a gate must cover.
  - A control about a bundled part (a file tool, a fetch tool, a local shell, an MCP client, sub-agents) is `not-applicable` where no such part ships.
  - A finding's setting is the exact one, or a sentence where there is no single one. On a partial `default` it says how to cover the rest.
  - Where a run or the source at the assessed version contradicts a review, the review gives way and the finding says so. A rating may not contradict a run.
  - A risky default is on unasked and makes matters worse; a safeguard that is merely off is not one. It is `high` where it can by itself leak secrets or content, run code on the host or spend without bound, and otherwise `medium`.
  - Host execution is `medium` where each command needs approval by default. An inherited environment is `medium` where default approval or an import list stands in the way. Content in traces is `medium`; sending it to a vendor without a clear request is `high`. An implicit `.env` is `high`, since it can redirect prompts and keys.
  - The same risky default has the same id and title in every framework. It names a feature only where it cannot affect someone who does not use that feature.
  - A version in the user agent of requests that are made anyway is not usage telemetry. Replayed conversation history is not unreviewed memory; notes that a model writes for later runs are, wherever in the prompt they return. A silent tool reload is one that the framework makes by itself, without the application asking.

# The title of each risky default. An id that is not here becomes its own title.
risks:
  arguments-in-logs: Tool arguments are logged
  auto-loaded-plugins: Installed plugins load unasked
  caller-rewrites-instructions: A calling model can replace instructions
  client-supplied-approvals: Clients supply their own approvals
  config-in-checkpoints: Run settings are saved in checkpoints
  content-in-traces: Traces hold prompts and tool data
  conversations-stored-at-provider: The provider stores conversations
  endless-loop: Runs can loop without a useful limit
  gateway-routing: Prompts pass through a vendor's gateway
  host-execution: The model's code runs on the host
  implicit-dotenv: A .env file is loaded unasked
  inherited-environment: The model's code can read your keys
  long-background-runs: Background runs escape your limits
  mcp-config-reads-environment: MCP configuration can read secrets
  memory-as-system-message: Memories look like your instructions
  open-deployment: Any caller can deploy code to the server
  open-server: The server is open to the network
  permissive-checkpoint-loading: Loading a checkpoint can run code
  public-share-link: The web interface gets a public link
  raw-errors-to-model: Tool errors reach the model in full
  repository-instructions: Workspace files become instructions
  retrieved-text-as-user-message: Retrieved text looks like the user's
  root-container: The container is not hardened
  sandbox-online: The sandbox can reach the internet
  server-text-in-instructions: A server's text joins the instructions
  shared-code-session: Users share one code session
  silent-tool-reload: Changed tools load without warning
  summary-as-user-message: Summaries look like the user's words
  tool-output-as-user-message: Tool output looks like the user's
  trace-export: Traces go to the vendor
  unguarded-subagent: A sub-agent runs without your guards
  unrequested-web-search: Web search is added unasked
  unreviewed-memory: The model writes memory without review
  unverified-certificates: TLS certificates are not checked
  usage-telemetry: Usage data goes to the vendor
