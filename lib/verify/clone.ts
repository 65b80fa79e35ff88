/** Reads a clone, bare or not, through git's object store. No file is checked out and nothing in the clone is run. */
import { spawnSync } from "node:child_process";
import path from "node:path";
import { Problems } from "../model/problem";

// A clone's own config can name programs for git to run (a monitor, a diff driver, a transport for missing objects).
const SAFE_CONFIG = ["core.fsmonitor=false", "protocol.allow=never", "core.quotePath=false", "submodule.recurse=false"];
const SAFE_DIFF = ["--no-ext-diff", "--no-textconv", "--no-color"];

export interface Hunk {
  oldStart: number;
  oldLength: number;
  newLength: number;
}

export type SearchResult = { hits: string[] } | { error: string };

export class Clone {
  private readonly commits = new Map<string, string | null>();
  private readonly files = new Map<string, string[] | null>();
  private readonly renames = new Map<string, Map<string, string>>();

  constructor(private readonly folder: string) {
    if (this.git("rev-parse", "--git-dir").status !== 0) {
      throw new Problems([
        { file: folder, line: null, found: "no repository that git can open", expected: "the top folder of a clone" },
      ]);
    }
  }

  private git(...args: string[]): { status: number | null; stdout: string; stderr: string } {
    const inherited = Object.entries(process.env).filter(([name]) => !/^GIT_(DIR|WORK_TREE|INDEX_FILE)$/.test(name));
    const result = spawnSync(
      "git",
      ["-C", this.folder, ...SAFE_CONFIG.flatMap((setting) => ["-c", setting]), ...args],
      {
        encoding: "utf8",
        maxBuffer: 1024 ** 3,
        env: {
          ...Object.fromEntries(inherited),
          NODE_ENV: process.env.NODE_ENV,
          GIT_ALLOW_PROTOCOL: "",
          GIT_NO_LAZY_FETCH: "1",
          GIT_NO_REPLACE_OBJECTS: "1",
          // Otherwise a plain folder inside some other repository would pass for the clone.
          GIT_CEILING_DIRECTORIES: path.dirname(path.resolve(this.folder)),
        },
      },
    );
    if (result.error) throw new Error(`git could not be run (${result.error.message}). Is it installed?`);
    return result;
  }

  /** The full hash, or null where the clone lacks it. */
  commit(ref: string): string | null {
    if (!this.commits.has(ref)) {
      const { status, stdout } = this.git("rev-parse", "--verify", "--quiet", "--end-of-options", `${ref}^{commit}`);
      this.commits.set(ref, status === 0 ? stdout.trim() : null);
    }
    return this.commits.get(ref) ?? null;
  }

  /** Whether the commit lists this file or folder. A partial clone may list a file without having its content. */
  lists(commit: string, place: string): boolean {
    return this.git("--literal-pathspecs", "ls-tree", "--full-tree", commit, "--", place).stdout !== "";
  }

  /** Whether a search of this path, which may be a glob, has any file to look at. */
  covers(commit: string, pathspec: string): boolean {
    return /[*?[]|^:/.test(pathspec)
      ? this.git("grep", "-q", "-e", "", commit, "--", pathspec).status === 0
      : this.lists(commit, pathspec);
  }

  lines(commit: string, file: string): string[] | null {
    const object = `${commit}:${file}`;
    if (!this.files.has(object)) {
      const { status, stdout } = this.git("cat-file", "blob", object);
      this.files.set(object, status === 0 ? stdout.replace(/\n$/, "").split("\n") : null);
    }
    return this.files.get(object) ?? null;
  }

  /** Hits as `path:line`. */
  search(commit: string, pattern: string, paths: readonly string[]): SearchResult {
    const { status, stdout, stderr } = this.git(
      "grep",
      "-E",
      "-n",
      "-z",
      "-I",
      "--no-color",
      "--no-column",
      "-e",
      pattern,
      commit,
      "--",
      ...paths,
    );
    if (status !== 0 && (status !== 1 || stderr)) return { error: stderr.trim().split("\n")[0] ?? "" };
    const hits = stdout.split("\n").filter(Boolean);
    return {
      hits: hits.map((hit) =>
        hit
          .slice(commit.length + 1)
          .split("\0", 2)
          .join(":"),
      ),
    };
  }

  hasWord(commit: string, word: string, paths: readonly string[]): boolean {
    return this.git("grep", "-q", "-I", "-w", "-F", "-e", word, commit, "--", ...paths).status === 0;
  }

  /** Where a file of one commit is in another, following a rename. */
  follow(from: string, to: string, file: string): string | null {
    if (this.lists(to, file)) return file;
    const key = `${from}..${to}`;
    if (!this.renames.has(key)) {
      const { stdout } = this.git(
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
      this.renames.set(
        key,
        new Map([...stdout.matchAll(/R\d+\0([^\0]+)\0([^\0]+)\0/g)].map(([, old = "", now = ""]) => [old, now])),
      );
    }
    return this.renames.get(key)?.get(file) ?? null;
  }

  /** The changes between two files, each given as `commit:path`. */
  hunks(before: string, after: string): Hunk[] {
    const { stdout } = this.git("diff", "-U0", "--inter-hunk-context=0", "--text", ...SAFE_DIFF, before, after, "--");
    return [...stdout.matchAll(/^@@ -(\d+)(?:,(\d+))? \+\d+(?:,(\d+))? @@/gm)].map(
      ([, start, before = 1, after = 1]) => ({
        oldStart: Number(start),
        oldLength: Number(before),
        newLength: Number(after),
      }),
    );
  }
}
