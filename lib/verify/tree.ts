/** The files of one version of a framework, whether a clone or a published release serves them. */
import path from "node:path";
import { decodeText, type Text } from "./text";

export type EntryKind = "file" | "link" | "submodule";

export interface Store {
  entries: ReadonlyMap<string, EntryKind>;
  /** A file's bytes or a link's target. Null where the store lists it without having it. */
  load(paths: readonly string[]): (Buffer | null)[];
}

/** Why something could not be looked at. Nothing that depends on it passes, and nothing is wrong for it. */
export interface Gap {
  gap: string;
}

type Place = { kind: "file" | "folder"; path: string } | Gap | null;

export interface Listing {
  /** From the path by which a file was reached to its own, which differs behind a link. */
  files: Map<string, string>;
  gaps: Map<string, Gap>;
}

const MOST_LINKS = 40;
const LFS_POINTER = "version https://git-lfs.";

export class Tree {
  private readonly folders = new Set([""]);
  private readonly texts = new Map<string, Text | Gap>();

  constructor(private readonly store: Store) {
    for (const file of store.entries.keys()) {
      for (const { index } of file.matchAll(/\//g)) this.folders.add(file.slice(0, index));
    }
  }

  /** What is at a path, following links as a checkout would. Null where there is nothing. */
  find(place: string, links = 0): Place {
    const parts = place.split("/").filter((part) => part && part !== ".");
    let found: Place = { kind: "folder", path: "" };
    for (const part of parts) {
      if (!found || "gap" in found) return found;
      const next: string = path.posix.join(found.path, part);
      const kind = this.store.entries.get(next);
      if (kind === "submodule") return { gap: `${next} is a submodule, whose files are in another repository` };
      if (kind === "link") found = this.follow(next, links);
      else if (kind === "file") found = { kind, path: next };
      else found = this.folders.has(next) ? { kind: "folder", path: next } : null;
    }
    return found;
  }

  private follow(link: string, links: number): Place {
    const target = this.store.load([link])[0]?.toString();
    const relative = target && !target.startsWith("/") && links < MOST_LINKS;
    const found = relative && this.find(path.posix.join(path.posix.dirname(link), target), links + 1);
    return found || { gap: `${link} is a symbolic link to something that is not here` };
  }

  /** Every file at or under a path, and every place there that could hide one. */
  list(place: string): Listing {
    const listing: Listing = { files: new Map(), gaps: new Map() };
    const followed = new Set<string>();
    const visit = (name: string, found: Place): void => {
      if (!found) return;
      if ("gap" in found) return void listing.gaps.set(name, found);
      if (found.kind === "file") return void listing.files.set(name, found.path);
      const prefix = found.path && `${found.path}/`;
      for (const [entry, kind] of this.store.entries) {
        if (!entry.startsWith(prefix) || followed.has(entry)) continue;
        if (kind === "link") followed.add(entry);
        const own = `${name}${name && "/"}${entry.slice(prefix.length)}`;
        visit(own, kind === "file" ? { kind, path: entry } : this.find(entry));
      }
    };
    visit(place, this.find(place));
    return listing;
  }

  /** Takes files' own paths, as `find` and `list` give them. */
  read(files: readonly string[]): Map<string, Text | Gap> {
    const unread = files.filter((file) => !this.texts.has(file));
    const loaded = unread.length ? this.store.load(unread) : [];
    const fresh = new Map(unread.map((file, index) => [file, loaded[index]]));
    return new Map(
      files.map((file) => {
        const text = this.texts.get(file) ?? textOf(file, fresh.get(file));
        if ("gap" in text || !text.binary) this.texts.set(file, text);
        return [file, text];
      }),
    );
  }

  /** Null where there is no such file. */
  lines(place: string): string[] | Gap | null {
    const found = this.find(place);
    if (!found || "gap" in found) return found;
    const text = found.kind === "file" ? this.read([found.path]).get(found.path) : null;
    return text && "lines" in text ? text.lines : (text ?? null);
  }

  /** One folder, as a tree of its own. */
  within(folder: string): Tree {
    const prefix = folder && `${folder}/`;
    const entries = [...this.store.entries].filter(([entry]) => entry.startsWith(prefix));
    return new Tree({
      entries: new Map(entries.map(([entry, kind]) => [entry.slice(prefix.length), kind])),
      load: (paths) => this.store.load(paths.map((file) => prefix + file)),
    });
  }
}

function textOf(file: string, bytes: Buffer | null | undefined): Text | Gap {
  if (!bytes) return { gap: `the clone lacks the content of ${file}` };
  if (bytes.toString("latin1", 0, LFS_POINTER.length) === LFS_POINTER) return { gap: `${file} is kept in Git LFS` };
  return decodeText(bytes);
}
