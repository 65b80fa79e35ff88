/** The Python and the Node that run frameworks, each taken from a setting or from PATH. */
import { execFile } from "node:child_process";
import { realpathSync } from "node:fs";
import path from "node:path";
import { promisify } from "node:util";

export interface Runtime {
  executable: string;
  /** Such as "Python 3.12.4". */
  name: string;
}

/** Runs one of the machine's own tools. `advice` says what to do if it is missing. */
export async function runTool(
  [file = "", ...rest]: readonly string[],
  advice: string,
  options: { cwd?: string; env?: NodeJS.ProcessEnv; timeout?: number } = {},
): Promise<string> {
  try {
    return (await promisify(execFile)(file, rest, { ...options, maxBuffer: 2 ** 26 })).stdout.trim();
  } catch (error) {
    const { code, stderr } = error as NodeJS.ErrnoException & { stderr: string };
    throw new Error(code === "ENOENT" ? `${file} was not found. ${advice}` : `${file} failed:\n${stderr.trim()}`);
  }
}

export function uv(cwd: string, ...rest: string[]): Promise<string> {
  return runTool(["uv", "--quiet", ...rest], "The lab installs Python packages with it: pip install uv", { cwd });
}

async function find(command: string[], kind: string, minimum: string, setting: string): Promise<Runtime> {
  const advice = `The lab needs ${kind} ${minimum} or later: put it first on PATH, or name it in ${setting}.`;
  const [version = "", executable = ""] = (await runTool(command, advice)).split("\n");
  if (version.localeCompare(minimum, "en", { numeric: true }) < 0)
    throw new Error(`Found ${kind} ${version}. ${advice}`);
  return { executable: realpathSync(executable), name: `${kind} ${version}` };
}

export function findPython(): Promise<Runtime> {
  const report = "import platform, sys; print(platform.python_version()); print(sys.executable)";
  return find([process.env.BYDEFAULT_PYTHON ?? "python3", "-I", "-c", report], "Python", "3.11", "BYDEFAULT_PYTHON");
}

/** From this version on, Node runs TypeScript as it is, and its `fetch` can be told to use a proxy. */
export function findNode(): Promise<Runtime> {
  const report = "`${process.versions.node}\\n${process.execPath}`";
  return find([process.env.BYDEFAULT_NODE ?? "node", "-p", report], "Node", "22.21", "BYDEFAULT_NODE");
}

/** What the sandbox must see of a runtime, and no more, since it may be installed in a home folder. */
export function filesOf(executable: string): string[] {
  return [executable, path.resolve(executable, "../../lib")];
}
