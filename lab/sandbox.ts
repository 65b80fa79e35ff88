/** Runs a part of the lab in bubblewrap: no network but its own loopback, an empty environment, and no home folder. */
import { spawn } from "node:child_process";
import { once } from "node:events";
import { existsSync, mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { createRequire } from "node:module";
import { tmpdir } from "node:os";
import path from "node:path";
import { createInterface } from "node:readline";
import { text } from "node:stream/consumers";
import { LAB } from "./folder";
import { filesOf, runTool } from "./runtimes";

const ISOLATION = [
  ...["--unshare-all", "--unshare-user", "--uid", "0", "--gid", "0", "--hostname", "lab"],
  // User 0 owns the sandbox's network, and keeps one capability, so that the lab can answer as its name server.
  ...["--cap-drop", "ALL", "--cap-add", "CAP_NET_BIND_SERVICE"],
  ...["--die-with-parent", "--new-session", "--clearenv", "--proc", "/proc", "--dev", "/dev", "--tmpfs", "/tmp"],
];

const SYSTEM = ["/usr", "/bin", "/sbin", "/lib", "/lib64", "/etc/alternatives", "/etc/ld.so.cache", "/etc/ssl/certs"];

const ETC = {
  passwd: "lab:x:0:0::/scratch/home:/bin/sh\n",
  group: "lab:x:0:\n",
  hosts: "127.0.0.1 localhost lab\n",
  "resolv.conf": "nameserver 127.0.0.1\n",
};

/** An empty folder in the sandbox. */
export const SCRATCH = "/scratch";

const readOnly = (places: readonly string[]): string[] => places.flatMap((place) => ["--ro-bind-try", place, place]);

/** Throws, saying what to do, on a machine that cannot make the sandbox. */
export async function requireSandbox(): Promise<void> {
  const advice = "On Linux, install bubblewrap (apt-get install bubblewrap); elsewhere, use a Linux virtual machine.";
  await runTool(["bwrap", ...ISOLATION, ...readOnly(SYSTEM), "/bin/true"], advice).catch((error: Error) => {
    throw new Error(`The lab runs other people's code only in a sandbox, and could not make one.\n${error.message}`);
  });
}

/** Runs one command in the first of the `writable` folders. */
export async function runOffline(command: string[], visible: string[], writable: string[]): Promise<void> {
  const mounts = [...readOnly([...SYSTEM, ...visible]), ...writable.flatMap((folder) => ["--bind", folder, folder])];
  await runTool(["bwrap", ...ISOLATION, ...mounts, "--chdir", writable[0] ?? "/", ...command], "", {
    timeout: 300_000,
  });
}

function ownFiles(): string[] {
  const modules = createRequire(import.meta.url).resolve.paths("tsx") ?? [];
  const last = modules.findIndex((folder) => existsSync(path.join(folder, "tsx")));
  const own = ["lab", "lib/model", "package.json"].map((place) => path.join(LAB, "..", place));
  return [...own, ...modules.slice(0, last + 1), ...filesOf(process.execPath)];
}

export interface Enclosure {
  /** The module of the lab that runs inside. It gets `input` as JSON, and prints a line of JSON for each message. */
  entry: string;
  input: unknown;
  /** Places on the host that are seen inside, read-only and under their own names. */
  visible: readonly string[];
  /** Further arguments for bubblewrap. */
  mounts: readonly string[];
  path: readonly string[];
  seconds: number;
}

/** Gives null if the entry ran to its end, and otherwise why it did not. */
export async function runEnclosed<Message>(
  { entry, input, visible, mounts, path: searched, seconds }: Enclosure,
  receive: (message: Message) => void,
): Promise<string | null> {
  const etc = mkdtempSync(path.join(tmpdir(), "bydefault-etc-"));
  const settings = Object.entries(ETC).flatMap(([name, content]) => {
    writeFileSync(path.join(etc, name), content);
    return ["--ro-bind", path.join(etc, name), `/etc/${name}`];
  });
  const child = spawn(
    "bwrap",
    [
      ...ISOLATION,
      ...readOnly([...SYSTEM, ...visible]),
      ...settings,
      ...mounts,
      // Last, since ByDefault may be installed in a folder that those mounts cover.
      ...readOnly(ownFiles()),
      ...["--tmpfs", SCRATCH, "--chdir", LAB, "--setenv", "PATH", [...searched, "/usr/bin", "/bin"].join(":")],
      ...[process.execPath, "--import", "tsx", path.join(LAB, entry), JSON.stringify(input)],
    ],
    { stdio: ["ignore", "pipe", "pipe"], timeout: seconds * 1000, killSignal: "SIGKILL" },
  );
  createInterface(child.stdout).on("line", (line) => receive(JSON.parse(line) as Message));
  const [complaint, [status]] = await Promise.all([text(child.stderr), once(child, "close")]).finally(() =>
    rmSync(etc, { recursive: true }),
  );
  if (status === 0) return null;
  return child.killed ? `The sandbox was stopped after ${seconds} s.` : complaint.trim();
}
