/** A framework's folder in the lab: its manifest and its programs. */
import { readdirSync, readFileSync } from "node:fs";
import path from "node:path";
import { ecosystemOf, type Ecosystem } from "./ecosystems";
import { LAB } from "./folder";
import { readManifest, type Manifest } from "./manifest";

const FRAMEWORKS = path.join(LAB, "frameworks");

export interface Framework {
  slug: string;
  folder: string;
  manifest: Manifest;
  ecosystem: Ecosystem;
  /** The plain program, from `folder`. */
  plain: string;
  /** Whether this is the release that the committed pins are for. */
  pinned: boolean;
}

export function frameworkSlugs(): string[] {
  return readdirSync(FRAMEWORKS, { withFileTypes: true }).flatMap((entry) => (entry.isDirectory() ? [entry.name] : []));
}

export function readFramework(slug: string, release?: string): Framework {
  const folder = path.join(FRAMEWORKS, slug);
  const own = readManifest(path.join(folder, "lab.yaml"));
  const pinned = (release ?? own.version) === own.version;
  const manifest = pinned ? own : { ...own, version: release ?? own.version, overrides: [] };
  const ecosystem = ecosystemOf(manifest);
  return { slug, folder, manifest, ecosystem, plain: `plain${ecosystem.extension}`, pinned };
}

/** The variant that stands in for the hardened program in a control's probe, if there is one. */
export function variantFor({ manifest }: Framework, control: string): string | null {
  return Object.entries(manifest.programs).find(([, { controls }]) => controls?.includes(control))?.[0] ?? null;
}

/** Every program and every file of the application, each from the lab's folder. */
export function sourcesOf({ slug, ecosystem, plain }: Framework): string[] {
  return [path.posix.dirname(`frameworks/${slug}/${plain}`), ecosystem.application].flatMap((folder) =>
    readdirSync(path.join(LAB, folder))
      .filter((name) => name.endsWith(ecosystem.extension))
      .map((name) => `${folder}/${name}`),
  );
}

/** A program, then the files among the sources that it imports, however indirectly. */
export function withImports(framework: Framework, program: string): string[] {
  const files = new Set([`frameworks/${framework.slug}/${program}`]);
  for (const file of files) {
    const text = readFileSync(path.join(LAB, file), "utf8");
    const imported = [...text.matchAll(/^(?:from|import) (\w+)|from "\.\/([\w-]+)\.ts"/gm)].map(
      (found) => found[1] ?? found[2],
    );
    for (const source of sourcesOf(framework)) if (imported.includes(path.parse(source).name)) files.add(source);
  }
  return [...files];
}
