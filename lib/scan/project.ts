/** An application's folder: its files, its manifests, and what could not be read. */
import { readFileSync, statSync } from "node:fs";
import { join } from "node:path";
import { legacyHookDecode } from "@exodus/bytes/encoding-browser.js";
import { LIMITS } from "../model/limits";
import type { Skipped } from "../model/scan";
import { causeOf, listFiles, type Files } from "./files";
import { foldersAbove } from "./flow/imports";
import { MANIFEST_BYTES, readManifest, type Manifest } from "./versions";
import { folderOf } from "./versions/folders";

export class Project {
  readonly files: Files;
  readonly manifests: Manifest[] = [];
  readonly skipped: Skipped[];
  private readonly folders: ReadonlySet<string>;

  constructor(
    readonly root: string,
    exclude: readonly string[],
  ) {
    this.files = listFiles(root, exclude);
    this.skipped = this.files.refused.map((each) => ({ ...each, matters: false }));
    this.folders = new Set(this.files.manifests.map((path) => folderOf(path).replace(/(^|\/)requirements$/, "")));
  }

  /** The nearest folder that has a manifest, or else the root. */
  readonly projectOf = (path: string): string => foldersAbove(path).find((folder) => this.folders.has(folder)) ?? "";

  textOf(path: string, limit: number = LIMITS.fileBytes): string {
    return legacyHookDecode(this.bytesOf(path, limit), "utf-8");
  }

  /** Does `work` with a file, and names the file if that fails. */
  async trying(path: string, work: () => unknown, matters = (): boolean => false): Promise<void> {
    try {
      await work();
    } catch (error) {
      const why = error instanceof RangeError ? "it is nested too deeply" : causeOf(error);
      this.skipped.push({ path, why, matters: matters() });
    }
  }

  async readManifests(packages: ReadonlySet<string>): Promise<void> {
    for (const path of this.files.manifests)
      await this.trying(path, async () => {
        this.manifests.push(await readManifest(path, this.bytesOf(path, MANIFEST_BYTES), packages));
      });
  }

  private bytesOf(path: string, limit: number): Buffer {
    const file = join(this.root, path);
    if (statSync(file).size > limit) throw new Error(`it is larger than ${limit / 2 ** 20} MB`);
    return readFileSync(file);
  }
}
