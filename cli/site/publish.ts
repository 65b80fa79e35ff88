/** Moves a finished site into place. It deletes only files that an earlier build wrote and listed. */
import {
  cpSync,
  existsSync,
  mkdirSync,
  mkdtempSync,
  readdirSync,
  readFileSync,
  renameSync,
  rmdirSync,
  rmSync,
  statSync,
  writeFileSync,
} from "node:fs";
import path from "node:path";
import { Problems } from "../../lib/model/problem";
import { removeAtExit } from "./work-folder";

const MANIFEST = ".bydefault-site";

function entriesOf(folder: string): string[] {
  return readdirSync(folder, { recursive: true, encoding: "utf8" })
    .map((entry) => entry.split(path.sep).join("/"))
    .sort();
}

export function checkDestination(out: string): void {
  if (!existsSync(out)) return;
  const isFolder = statSync(out).isDirectory();
  if (isFolder && (!readdirSync(out).length || existsSync(path.join(out, MANIFEST)))) return;
  const found = isFolder ? "a folder with files that bydefault did not write" : "a file";
  throw new Problems([
    { file: out, line: null, found, expected: "a new or empty folder, or an earlier build, for --out" },
  ]);
}

export function publish(site: string, out: string): void {
  checkDestination(out);
  mkdirSync(out, { recursive: true });
  const manifest = path.join(out, MANIFEST);
  const before = existsSync(manifest) ? readFileSync(manifest, "utf8").split("\n") : [];
  const after = entriesOf(site);
  // Listed first, so that the next build knows these files for its own even if this one is cut short.
  writeFileSync(manifest, [...new Set([...before, ...after])].join("\n"));

  // Everything that can run out of space happens before the old site is touched. What follows is only renames.
  const staged = mkdtempSync(path.join(out, ".bydefault-new-"));
  removeAtExit(staged);
  cpSync(site, staged, { recursive: true });
  for (const entry of after) {
    if (statSync(path.join(staged, entry)).isDirectory()) mkdirSync(path.join(out, entry), { recursive: true });
    else renameSync(path.join(staged, entry), path.join(out, entry));
  }
  rmSync(staged, { recursive: true });

  const [old, current] = [new Set(before), new Set(after)];
  // Taken from the folder's own listing, so that an edited manifest cannot point outside it. Files precede their folder.
  for (const entry of entriesOf(out)
    .filter((name) => old.has(name) && !current.has(name))
    .reverse()) {
    const stale = path.join(out, entry);
    if (!statSync(stale).isDirectory()) rmSync(stale);
    else if (!readdirSync(stale).length) rmdirSync(stale);
  }
  writeFileSync(manifest, after.join("\n"));
}
