/** Posix paths relative to the scanned folder, which is "". The browser has no `node:path`. */

export function folderOf(path: string): string {
  return path.slice(0, Math.max(0, path.lastIndexOf("/")));
}

export function joinPath(folder: string, relative: string): string {
  const parts: string[] = [];
  for (const part of `${folder}/${relative}`.split(/[/\\]/)) {
    if (part === ".." && parts.length && parts.at(-1) !== "..") parts.pop();
    else if (part && part !== ".") parts.push(part);
  }
  return parts.join("/");
}

/** The folder and those above it, nearest first. */
export function upFrom(folder: string): string[] {
  return folder ? [folder, ...upFrom(folderOf(folder))] : [""];
}
