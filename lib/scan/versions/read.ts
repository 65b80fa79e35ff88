import type { Contents, Manifest, Wanted } from "./manifest";
import { type Kind, kindOf, MANIFEST_BYTES } from "./kinds";
import { Unreadable } from "./unreadable";

type Reader = (source: string, wanted: Wanted) => Contents | Promise<Contents>;

const requirements = async (): Promise<Reader> => (await import("./python/requirements")).readRequirements;

const READERS: Record<Kind, () => Promise<Reader>> = {
  uv: async () => (await import("./python/uv-lock")).readUvLock,
  poetry: async () => (await import("./python/poetry-lock")).readPoetryLock,
  pyproject: async () => (await import("./python/pyproject")).readPyproject,
  requirements,
  constraints: requirements,
  "package-lock": async () => (await import("./npm/package-lock")).readPackageLock,
  pnpm: async () => (await import("./npm/pnpm-lock")).readPnpmLock,
  yarn: async () => (await import("./npm/yarn-lock")).readYarnLock,
  package: async () => (await import("./npm/package-json")).readPackageJson,
};

async function decode(bytes: Uint8Array): Promise<string> {
  if (bytes.length > MANIFEST_BYTES) throw new Unreadable(`The file is over ${MANIFEST_BYTES / 1024 ** 2} MB.`);
  // The Encoding Standard's "decode", which unlike TextDecoder follows a byte order mark: PowerShell writes UTF-16.
  const { legacyHookDecode } = await import("@exodus/bytes/encoding-browser.js");
  const source = legacyHookDecode(bytes, "utf-8");
  if (source.includes("\0")) throw new Unreadable("The file is not text.");
  return source.replace(/\r\n?/g, "\n");
}

/** Keeps only the `wanted` packages. */
export async function readManifest(path: string, bytes: Uint8Array, wanted: Wanted): Promise<Manifest> {
  const kind = kindOf(path);
  if (!kind) throw new Unreadable("The file is not a lockfile or a manifest.");
  const source = await decode(bytes);
  return { path, kind, ...(await (await READERS[kind]())(source, wanted)) };
}

/** Any JSON object passes for a package.json and any TOML for a pyproject.toml, so each follows the locks in its format. */
const GUESSES: Kind[] = ["package-lock", "package", "uv", "poetry", "pyproject", "requirements", "pnpm", "yarn"];

/** For text that was pasted or renamed: its kind is the first whose reader takes it. */
export async function readUnnamed(path: string, bytes: Uint8Array, wanted: Wanted): Promise<Manifest> {
  const source = await decode(bytes);
  if (!source.trim()) throw new Unreadable("It is empty.");
  for (const kind of GUESSES) {
    try {
      return { path, kind, ...(await (await READERS[kind]())(source, wanted)) };
    } catch (error) {
      if (!(error instanceof Unreadable)) throw error;
    }
  }
  throw new Unreadable("It is not a lockfile or a manifest, or is not whole.");
}
