/** Moves a finished site into place. It deletes only files that an earlier build wrote and listed. */
import {
  accessSync,
  constants,
  existsSync,
  mkdirSync,
  mkdtempSync,
  readdirSync,
  readFileSync,
  renameSync,
  rmdirSync,
  rmSync,
  statSync,
} from "node:fs";
import { cp } from "node:fs/promises";
import path from "node:path";
import { setTimeout } from "node:timers/promises";
import { lock } from "proper-lockfile";
import { Problems } from "../../lib/model/problem";
import { tell } from "../terminal";
import { cannotWrite, replaceFile, UNFINISHED } from "../writing";
import { clearAtExit } from "./leftovers";

const MANIFEST = ".bydefault-site";
const LOCK = ".bydefault-lock";
/** A lock that has not been renewed for this long was left by a machine that stopped. */
const STALE_MS = 60_000;
const WRITABLE = "a folder that you can write to, for --out";

function entriesOf(folder: string): string[] {
  return readdirSync(folder, { recursive: true, encoding: "utf8" })
    .map((entry) => entry.split(path.sep).join("/"))
    .sort();
}

function nearestExisting(place: string): string {
  const parent = path.dirname(place);
  return existsSync(place) || parent === place ? place : nearestExisting(parent);
}

/** What stands in the way of a site at `out`, if anything does. */
function obstacleAt(out: string): string | null {
  const nearest = nearestExisting(out);
  if (!statSync(nearest).isDirectory()) return nearest === out ? "a file" : `a file at ${nearest}`;
  // Tried, since asking ignores Windows' access lists. A build that is under way may clear it first.
  rmSync(mkdtempSync(path.join(nearest, UNFINISHED)), { recursive: true, force: true });
  if (nearest !== out) return null;
  const names = readdirSync(out).filter((name) => name !== LOCK && !name.startsWith(UNFINISHED));
  return !names.length || names.includes(MANIFEST) ? null : "a folder with files that bydefault did not write";
}

export function checkDestination(out: string): void {
  let found: string | null;
  try {
    found = obstacleAt(out);
  } catch (error) {
    throw new Problems([cannotWrite(out, error, WRITABLE)]);
  }
  if (found)
    throw new Problems([
      { file: out, line: null, found, expected: "a new or empty folder, or an earlier build, for --out" },
    ]);
}

/** Waits until no other build is writing to `out`. Returns the way to let the next one in. */
async function takeTurn(out: string): Promise<() => Promise<void>> {
  const folder = path.resolve(out, LOCK);
  for (let tries = 0; ; tries++) {
    try {
      const release = await lock(out, { lockfilePath: folder, stale: STALE_MS });
      const callOff = clearAtExit({ folder });
      return () => {
        callOff();
        return release();
      };
    } catch (error) {
      if ((error as NodeJS.ErrnoException).code !== "ELOCKED") throw error;
      if (!tries) tell(`Waiting for another build to finish writing to ${out}…`);
      await setTimeout(200);
    }
  }
}

/** Synchronous, so that Ctrl-C takes effect before it or after it. */
function swapIn(staged: string, out: string): void {
  const manifest = path.join(out, MANIFEST);
  const before = new Set(existsSync(manifest) ? readFileSync(manifest, "utf8").split("\n") : []);
  const after = new Set(entriesOf(staged));
  // Taken from the folder's own listing, so that an edited manifest cannot point outside it.
  const old = entriesOf(out).filter((entry) => before.has(entry));
  const isFolder = (place: string): boolean => statSync(place).isDirectory();
  for (const folder of old.map((entry) => path.join(out, entry)).filter(isFolder)) accessSync(folder, constants.W_OK);

  // Listed first, so that the next build knows these files for its own even if this one is cut short.
  replaceFile(manifest, [...new Set([...before, ...after])].join("\n"));
  for (const entry of after) {
    if (isFolder(path.join(staged, entry))) mkdirSync(path.join(out, entry), { recursive: true });
    else renameSync(path.join(staged, entry), path.join(out, entry));
  }
  // Files precede their folder.
  for (const entry of old.filter((name) => !after.has(name)).reverse()) {
    const stale = path.join(out, entry);
    if (!isFolder(stale)) rmSync(stale);
    else if (!readdirSync(stale).length) rmdirSync(stale);
  }
  replaceFile(manifest, [...after].join("\n"));
}

function removeUnfinished(out: string): void {
  for (const name of readdirSync(out))
    if (name.startsWith(UNFINISHED)) rmSync(path.join(out, name), { recursive: true, force: true });
}

export async function publish(site: string, out: string): Promise<void> {
  checkDestination(out);
  let endTurn: (() => Promise<void>) | undefined;
  try {
    mkdirSync(out, { recursive: true });
    endTurn = await takeTurn(out);
    removeUnfinished(out);
    // The copy, which is what can run out of space, is made before the old site is touched.
    const staged = mkdtempSync(path.resolve(out, UNFINISHED));
    clearAtExit({ folder: staged });
    await cp(site, staged, { recursive: true })
      .then(() => swapIn(staged, out))
      .finally(() => removeUnfinished(out));
  } catch (error) {
    throw new Problems([cannotWrite(out, error, WRITABLE)]);
  } finally {
    await endTurn?.();
  }
}
