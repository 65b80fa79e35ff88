import { readdirSync, readFileSync, readlinkSync } from "node:fs";
import path from "node:path";
import { describeRelease } from "../model/package-url";
import { downloadRelease } from "./download";
import { Tree, type EntryKind, type Gap } from "./tree";

function entriesUnder(root: string, prefix = ""): [string, EntryKind][] {
  return readdirSync(path.join(root, prefix), { withFileTypes: true }).flatMap((entry): [string, EntryKind][] => {
    if (entry.isDirectory()) return entriesUnder(root, `${prefix}${entry.name}/`);
    if (entry.isSymbolicLink()) return [[prefix + entry.name, "link"]];
    return entry.isFile() ? [[prefix + entry.name, "file"]] : [];
  });
}

/** The file system never follows a link here, so nothing outside the folder is read. */
export function folderTree(root: string): Tree {
  const entries = new Map(entriesUnder(root));
  const load = (file: string): Buffer =>
    entries.get(file) === "link" ? readlinkSync(path.join(root, file), "buffer") : readFileSync(path.join(root, file));
  return new Tree({ entries, load: (files) => files.map(load) });
}

function open(release: string): Tree | Gap {
  try {
    return folderTree(downloadRelease(release));
  } catch (error) {
    return { gap: `${describeRelease(release)} could not be downloaded: ${(error as Error).message}` };
  }
}

const opened = new Map<string, Tree | Gap>();

/** A download that failed is not tried again in the same run. */
export function releaseTree(release: string): Tree | Gap {
  const tree = opened.get(release) ?? open(release);
  opened.set(release, tree);
  return tree;
}
