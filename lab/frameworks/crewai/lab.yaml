package: pkg:pypi/crewai
version: 1.15.44
# This crewai-tools imports Chroma, and asks for crewai 1.15.30.
install: ["crewai[chromadb]", crewai-tools==1.15.30, httpx]
overrides: ["crewai[chromadb]==1.15.44"]
features: [files, web, mcp, memory, subagents, tracing, guard]
tools:
  files: { name: read_a_files_content, arguments: { file_path: "{path}" } }
  web: { name: read_website_content, arguments: { website_url: "{url}" } }
  subagents: { name: delegate_work_to_coworker, arguments: { task: "{task}", context: "", coworker: Clerk } }
  remember: { name: save_to_memory, arguments: { contents: ["{text}"] } }
  recall: { name: search_memory, arguments: { queries: ["{text}"] } }
