import { readdirSync, readFileSync } from "node:fs";
import path from "node:path";
import { shows } from "./marker";

export const INSTALLED = new Set(["node_modules", ".venv", "venv"]);

function filesUnder(folder: string): string[] {
  return readdirSync(folder, { withFileTypes: true }).flatMap((entry) => {
    const place = path.join(folder, entry.name);
    if (entry.isDirectory()) return INSTALLED.has(entry.name) ? [] : filesUnder(place);
    return entry.isFile() ? [place] : [];
  });
}

/** The files under these folders that hold the marker. */
export function filesShowing(folders: readonly string[], word: string): string[] {
  return folders.flatMap(filesUnder).filter((file) => {
    try {
      return shows(readFileSync(file, "latin1"), word);
    } catch (error) {
      // A running program may remove a file between the listing and the reading.
      if ((error as NodeJS.ErrnoException).code === "ENOENT") return false;
      throw error;
    }
  });
}
