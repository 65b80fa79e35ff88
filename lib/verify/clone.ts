/** Reads a clone, bare or not, through git's object store. No file is checked out and nothing in the clone is run. */
import { Problems } from "../model/problem";
import { git, SAFE_DIFF } from "./git";
import { Tree, type EntryKind, type Gap } from "./tree";

const KINDS = new Map<string, EntryKind>([
  ["120000", "link"],
  ["160000", "submodule"],
]);

export class Clone {
  private readonly commits = new Map<string, string | null>();
  private readonly trees = new Map<string, Tree | Gap>();
  private readonly renames = new Map<string, Map<string, string>>();

  constructor(private readonly folder: string) {
    if (this.output("rev-parse", "--git-dir") === null) {
      throw new Problems([
        { file: folder, line: null, found: "no repository that git can open", expected: "the top folder of a clone" },
      ]);
    }
  }

  /** Null where git failed. */
  private output(...args: string[]): string | null {
    const { status, stdout } = git(this.folder, args);
    return status === 0 ? stdout.toString() : null;
  }

  /** The full hash, or null where the clone lacks it. */
  commit(ref: string): string | null {
    if (!this.commits.has(ref)) {
      const hash = this.output("rev-parse", "--verify", "--quiet", "--end-of-options", `${ref}^{commit}`);
      this.commits.set(ref, hash?.trim() ?? null);
    }
    return this.commits.get(ref) ?? null;
  }

  tree(ref: string): Tree | Gap {
    const commit = this.commit(ref);
    if (!commit) return { gap: `the clone lacks the commit ${ref.slice(0, 12)}` };
    const tree = this.trees.get(commit) ?? this.open(commit);
    this.trees.set(commit, tree);
    return tree;
  }

  private open(commit: string): Tree | Gap {
    const listing = this.output("ls-tree", "-r", "-z", "--full-tree", commit);
    // Asked for an object that a partial clone lacks, git would try to fetch it and give up on all the others.
    const objects = this.output("rev-list", "--objects", "--no-object-names", "--missing=print", `${commit}^{tree}`);
    if (listing === null || objects === null) return { gap: `the clone lacks the folders of ${commit.slice(0, 12)}` };
    const present = new Set(objects.split("\n"));
    const rows = [...listing.matchAll(/(\d+) \w+ (\w+)\t([^\0]+)\0/g)];
    const hashes = new Map(rows.map(([, , hash = "", file = ""]) => [file, present.has(hash) ? hash : undefined]));
    return new Tree({
      entries: new Map(rows.map(([, mode = "", , file = ""]) => [file, KINDS.get(mode) ?? "file"])),
      load: (files) => {
        const blobs = this.blobs(files.flatMap((file) => hashes.get(file) ?? []));
        return files.map((file) => blobs.get(hashes.get(file) ?? "") ?? null);
      },
    });
  }

  private blobs(hashes: readonly string[]): Map<string, Buffer> {
    const { stdout } = git(this.folder, ["cat-file", "--batch"], hashes.map((hash) => `${hash}\n`).join(""));
    const blobs = new Map<string, Buffer>();
    for (let at = 0, end = stdout.indexOf("\n"); end >= 0; end = stdout.indexOf("\n", at)) {
      const [hash = "", , size] = stdout.toString("latin1", at, end).split(" ");
      at = end + 1 + (size ? Number(size) + 1 : 0);
      if (size && at <= stdout.length) blobs.set(hash, stdout.subarray(end + 1, at - 1));
    }
    return blobs;
  }

  /** The name that a file of one commit was given in another. */
  renamed(from: string, to: string, file: string): string | null {
    const key = `${from}..${to}`;
    if (!this.renames.has(key)) {
      const listing = this.output(
        "diff-tree",
        "-r",
        "-z",
        "-M",
        "--diff-filter=R",
        "--name-status",
        ...SAFE_DIFF,
        from,
        to,
      );
      const pairs = [...(listing ?? "").matchAll(/R\d+\0([^\0]+)\0([^\0]+)\0/g)];
      this.renames.set(key, new Map(pairs.map(([, old = "", now = ""]) => [old, now])));
    }
    return this.renames.get(key)?.get(file) ?? null;
  }
}
