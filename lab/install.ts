/** Installs a framework's pinned packages into a cache outside the checkout. */
import { createHash } from "node:crypto";
import { existsSync, mkdirSync, mkdtempSync, readFileSync, renameSync, rmSync, writeFileSync } from "node:fs";
import { homedir } from "node:os";
import path from "node:path";
import { packageName } from "./ecosystems";
import type { Framework } from "./framework";
import type { Runtime } from "./runtimes";

export interface Installation {
  runtime: Runtime;
  /** The `.venv` or `node_modules`. */
  folder: string;
  /** Where its programs may keep compiled code from one start to the next. */
  compiled: string;
  versions: Record<string, string>;
}

/** No set of packages meets a framework's requirements. The message is the installer's reason. */
export class Unresolved extends Error {}

const CACHE = path.join(process.env.XDG_CACHE_HOME ?? path.join(homedir(), ".cache"), "bydefault", "lab");

export function sha256(content: string | Buffer): string {
  return createHash("sha256").update(content).digest("hex");
}

async function inScratch<T>(work: (folder: string) => Promise<T>): Promise<T> {
  mkdirSync(CACHE, { recursive: true });
  const folder = mkdtempSync(path.join(CACHE, "unfinished-"));
  return work(folder).finally(() => rmSync(folder, { recursive: true, force: true }));
}

/** The committed pins, which are made if there are none yet. Another release than the manifest's is resolved afresh. */
async function pinsOf(
  { ecosystem, manifest, folder, pinned }: Framework,
  runtime: Runtime,
  asOf: string | null,
): Promise<string> {
  const file = path.join(folder, ecosystem.pinsFile);
  if (pinned && existsSync(file)) return readFileSync(file, "utf8");
  const pins = await inScratch((scratch) => ecosystem.pin(manifest, runtime, scratch, asOf)).catch((error: Error) => {
    const reason = ecosystem.unresolved.exec(error.message)?.[1];
    throw reason ? new Unresolved(reason.replace(/\s+/g, " ").trim().slice(0, 240)) : error;
  });
  if (pinned) writeFileSync(file, pins);
  return pins;
}

/** `asOf` leaves out packages that were published after that day. */
export async function install(
  framework: Framework,
  tell: (line: string) => void,
  asOf: string | null = null,
): Promise<Installation> {
  const { slug, ecosystem, manifest } = framework;
  const runtime = await ecosystem.runtime();
  const pins = await pinsOf(framework, runtime, asOf);
  const versions = ecosystem.versions(pins);
  const name = packageName(manifest);
  if (versions[name] !== manifest.version || ecosystem.installLine(manifest, versions).includes("undefined"))
    throw new Error(
      `The pins of ${slug} do not match its lab.yaml. Delete its ${ecosystem.pinsFile} to have them made again.`,
    );
  const folder = path.join(CACHE, `${slug}-${sha256(runtime.executable + runtime.name + pins).slice(0, 12)}`);
  if (!existsSync(folder)) {
    tell(`${slug}: installing ${name} ${manifest.version} and ${Object.keys(versions).length - 1} other packages…`);
    await inScratch(async (scratch) => {
      await ecosystem.install(manifest, pins, runtime, scratch);
      // Moved into place whole, so that an interrupted installation is never taken for a finished one.
      if (!existsSync(folder)) renameSync(scratch, folder);
    });
  }
  const compiled = path.join(folder, "compiled");
  mkdirSync(compiled, { recursive: true });
  return { runtime, folder: path.join(folder, ecosystem.installed), compiled, versions };
}
