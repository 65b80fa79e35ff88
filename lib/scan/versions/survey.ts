import { isLock, isManifest, MANIFEST_BYTES } from "./kinds";
import type { Manifest, Wanted } from "./manifest";
import { readManifest, readUnnamed } from "./read";
import { type Mention, settle, versionsOf } from "./settle";
import { Unreadable } from "./unreadable";

/** A file from a project, without its place there. */
export interface Given {
  name: string;
  content: Blob;
}

export interface Sighting<Framework> {
  framework: Framework;
  /** True where a file tells that the project asks for it itself. */
  direct: boolean;
  versions: string[];
  /** Why the files settle on no version, if they do not. */
  why: string | null;
}

export interface Survey<Framework> {
  /** Those that the project asks for come first. */
  sightings: Sighting<Framework>[];
  read: string[];
  refusals: { name: string; why: string }[];
}

async function readGiven({ name, content }: Given, wanted: Wanted): Promise<Manifest> {
  const buffer = await content
    .slice(0, MANIFEST_BYTES + 1)
    .arrayBuffer()
    .catch(() => Promise.reject(new Unreadable("It is a folder, or a file that cannot be opened.")));
  return (isManifest(name) ? readManifest : readUnnamed)(name, new Uint8Array(buffer), wanted);
}

/** A lock also holds the copies that other packages keep to themselves. They count only where there is no other. */
function inUse(copies: readonly Mention[], declared: readonly Mention[]): Mention[] {
  const asked = copies.filter(({ direct, range }) => direct || (range && declared.some((own) => own.range === range)));
  const importable = copies.filter(({ member }) => member !== undefined);
  return [asked, importable].find((some) => some.length) ?? [...copies];
}

function sight<Framework extends { packages: readonly string[] }>(
  framework: Framework,
  manifests: readonly Manifest[],
): Sighting<Framework>[] {
  const mentions = (locks: boolean, name: string): Mention[] =>
    manifests
      .filter(({ kind }) => isLock(kind) === locks)
      .flatMap(({ path, entries }) =>
        entries.filter((entry) => entry.package === name).map((entry) => ({ ...entry, path })),
      );
  const declared = framework.packages.flatMap((name) => mentions(false, name));
  const locked = framework.packages.flatMap((name) => inUse(mentions(true, name), declared));
  const all = [...declared, ...locked];
  if (!all.length) return [];
  const pins = [...new Set(all.map(({ alias }) => alias))].map((alias) => {
    const under = (some: Mention[]): Mention[] => some.filter((mention) => mention.alias === alias);
    return { ...settle(under(declared), under(locked)), candidates: under(all) };
  });
  const versions = versionsOf(
    pins.flatMap(({ version, candidates }) =>
      candidates.filter(({ choice }) => !version || (choice.is === "exact" && choice.version === version)),
    ),
  );
  return [
    { framework, direct: all.some(({ direct }) => direct), versions, why: pins.find(({ why }) => why)?.why ?? null },
  ];
}

/** Every one of `frameworks` that the files name, in any member of a workspace. Fails only if a parser does not load. */
export async function survey<Framework extends { packages: readonly string[] }>(
  files: readonly Given[],
  frameworks: readonly Framework[],
): Promise<Survey<Framework>> {
  const wanted = new Set(frameworks.flatMap(({ packages }) => packages));
  const manifests: Manifest[] = [];
  const refusals: Survey<Framework>["refusals"] = [];
  for (const file of files) {
    try {
      manifests.push(await readGiven(file, wanted));
    } catch (error) {
      if (!(error instanceof Unreadable)) throw error;
      refusals.push({ name: file.name, why: error.message });
    }
  }
  const sightings = frameworks.flatMap((framework) => sight(framework, manifests));
  sightings.sort((one, other) => Number(other.direct) - Number(one.direct));
  return { sightings, read: manifests.map(({ path }) => path), refusals };
}
