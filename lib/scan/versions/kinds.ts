export const MANIFEST_BYTES = 20 * 1024 * 1024;

const NAMES = {
  uv: /(^|\/)uv\.lock$/,
  poetry: /(^|\/)poetry\.lock$/,
  pyproject: /(^|\/)pyproject\.toml$/,
  constraints: /(^|\/)([^/]*[-_.])?constraints[^/]*\.txt$/i,
  requirements: /(^|\/)(([^/]*[-_.])?requirements[^/]*|requirements\/[^/]+)\.txt$/i,
  "package-lock": /(^|\/)(package-lock|npm-shrinkwrap)\.json$/,
  pnpm: /(^|\/)pnpm-lock\.yaml$/,
  yarn: /(^|\/)yarn\.lock$/,
  package: /(^|\/)package\.json$/,
};

export type Kind = keyof typeof NAMES;

export function kindOf(path: string): Kind | null {
  return (Object.keys(NAMES) as Kind[]).find((kind) => NAMES[kind].test(path)) ?? null;
}

export function isManifest(path: string): boolean {
  return kindOf(path) !== null;
}

export function isLock(kind: Kind): boolean {
  return ["uv", "poetry", "package-lock", "pnpm", "yarn"].includes(kind);
}

export function ecosystemOf(kind: Kind): "npm" | "pypi" {
  return ["package-lock", "pnpm", "yarn", "package"].includes(kind) ? "npm" : "pypi";
}
