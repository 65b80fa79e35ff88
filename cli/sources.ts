import { loadCatalog } from "../lib/catalog";
import type { Catalog } from "../lib/model/schema";
import { CONTENT } from "./package";
import { progress, tell } from "./terminal";

export interface SourceOptions {
  bundled?: boolean;
}

export function readSources(folders: readonly string[], { bundled }: SourceOptions): Catalog {
  return loadCatalog({ content: CONTENT, folders, bundled, onNotice: tell, onProgress: progress("Read") });
}
