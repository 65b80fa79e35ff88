import type { Contents, Manifest, Wanted } from "./manifest";
import { type Kind, kindOf, MANIFEST_BYTES } from "./kinds";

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

export async function decode(bytes: Uint8Array): Promise<string> {
  if (bytes.length > MANIFEST_BYTES) throw new Error(`The file is over ${MANIFEST_BYTES / 1024 ** 2} MB.`);
  // The Encoding Standard's "decode", which unlike TextDecoder follows a byte order mark: PowerShell writes UTF-16.
  const { legacyHookDecode } = await import("@exodus/bytes/encoding-browser.js");
  const source = legacyHookDecode(bytes, "utf-8");
  if (source.includes("\0")) throw new Error("The file is not text.");
  return source.replace(/\r\n?/g, "\n");
}

export async function readAs(kind: Kind, source: string, wanted: Wanted): Promise<Contents> {
  return (await READERS[kind]())(source, wanted);
}

/** Keeps only the `wanted` packages. An error's message is a sentence that quotes nothing from the file. */
export async function readManifest(path: string, bytes: Uint8Array, wanted: Wanted): Promise<Manifest> {
  const kind = kindOf(path);
  if (!kind) throw new Error("The file is not a lockfile or a manifest.");
  return { path, kind, ...(await readAs(kind, await decode(bytes), wanted)) };
}
