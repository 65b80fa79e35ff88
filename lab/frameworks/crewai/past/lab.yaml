- overrides: ["crewai[chromadb]=={version}"]
- below: 1.15.31
  install: ["crewai[tools]", httpx]
  overrides: []
- below: 1.15.22
  program: before_1_15_22.py
  features: [files, web, mcp, memory, subagents, guard]
- below: 1.10.0
  # crewai-tools asks for a LanceDB that the index no longer has. The program's tools do not use it.
  overrides: [lancedb>=0.14]
- below: 1.9.0
  # Chroma needs it, and it had no wheel yet.
  build: [pypika==0.48.9]
  calls: react
  tools:
    files: { name: Read a file's content, arguments: { file_path: "{path}" } }
    web: { name: Read website content, arguments: { website_url: "{url}" } }
    subagents: { name: Delegate work to coworker, arguments: { task: "{task}", context: "", coworker: Clerk } }
- below: 1.7.0
  overrides: []
- below: 1.5.0
  features: [files, web, mcp, memory, subagents]
- below: 1.4.0
  features: [files, web, memory, subagents]
