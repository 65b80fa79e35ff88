import { table } from "../documents";
import type { Origin } from "../manifest";

/** Where a table of uv's or Poetry's takes a package from. Null for an index. */
export function originOf(source: unknown): Origin | null {
  const { git, url, path, file, directory, editable, virtual, workspace } = table(source);
  if (git) return "a git repository";
  if (url) return "a URL";
  return path || file || directory || editable || virtual || workspace ? "a local folder" : null;
}
