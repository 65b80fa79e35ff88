/** Which variables the files that describe a deployment name. No value is kept, so none can be printed. */
import { foldersAbove } from "./flow/imports";

const DEPLOYMENT =
  /(^|\/)(\.env[^/]*|[^/]*\.env|(Docker|Container|Proc|Make)file[^/]*|package\.json|(vercel|app|langgraph|launch|devcontainer)\.json)$|\.(ya?ml|toml|tf|tfvars|bicep|sh|ps1|service|dockerfile)$/;

export function isDeployment(path: string): boolean {
  return DEPLOYMENT.test(path) && !/(^|\/)(pnpm-lock|bydefault)\.yaml$/.test(path);
}

export class Deployment {
  /** For each variable and project, a file that names it. */
  private readonly named = new Map<string, string>();

  private readonly paths = new Set<string>();

  constructor(
    private readonly variables: readonly string[],
    private readonly projectOf: (path: string) => string,
  ) {}

  add(path: string, text: string): void {
    this.paths.add(path);
    for (const name of this.variables.filter((each) => text.includes(each)))
      if (new RegExp(`^(?![ \\t]*#).*\\b${name}\\b`, "m").test(text))
        this.named.set(`${name} ${this.projectOf(path)}`, path);
  }

  /** Whether a file of this name is in the code's folder, or above it. */
  has(name: string, code: string): boolean {
    return foldersAbove(code).some((folder) => this.paths.has(folder ? `${folder}/${name}` : name));
  }

  /** A file of the code's own project, or of one that holds it. */
  naming(name: string, code: string): { name: string; path: string } | null {
    const path = foldersAbove(code)
      .map((folder) => this.named.get(`${name} ${folder}`))
      .find(Boolean);
    return path ? { name, path } : null;
  }
}
