import { type Manifest, pinFor, readManifest } from ".";

export const ACME = "pkg:pypi/acme-agents";
export const SLIM = "pkg:pypi/acme-slim";
export const BOT = "pkg:npm/bot";
export const SCOPED = "pkg:npm/%40acme/core";
export const WANTED = new Set([ACME, SLIM, BOT, SCOPED]);

export function read(files: Record<string, string>): Promise<Manifest[]> {
  return Promise.all(
    Object.entries(files).map(([path, source]) => readManifest(path, new TextEncoder().encode(source), WANTED)),
  );
}

/** The version, or else why there is none. */
export async function answer(files: Record<string, string>, folder = "", packages = [ACME, SLIM], alias?: string) {
  const { version, why } = pinFor(await read(files), folder, packages, alias);
  return version ?? why;
}

export function uvPackage(
  name: string,
  version: string,
  source = 'registry = "https://example.org/simple"',
  rest = "",
) {
  return `\n[[package]]\nname = "${name}"\nversion = "${version}"\nsource = { ${source} }\n${rest}\n`;
}

export function uvLock(...packages: string[]) {
  return `version = 1\nrequires-python = ">=3.10"\n${packages.join("")}`;
}

export function pyproject(...dependencies: string[]) {
  return `[project]\nname = "app"\ndependencies = ${JSON.stringify(dependencies)}\n`;
}

export function packageJson(dependencies: Record<string, string>, rest = {}) {
  return JSON.stringify({ name: "app", dependencies, ...rest });
}
