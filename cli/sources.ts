import { loadCatalog } from "../lib/catalog";
import { formatWarning, type Problem } from "../lib/model/problem";
import type { Catalog } from "../lib/model/schema";
import { CONTENT } from "./package";
import { progress, tell } from "./terminal";

export interface SourceOptions {
  bundled?: boolean;
}

/** Prints each warning, and adds it to `warnings`. */
export function readSources(folders: readonly string[], { bundled }: SourceOptions, warnings: Problem[] = []): Catalog {
  const onWarning = (warning: Problem): void => {
    warnings.push(warning);
    tell(formatWarning(warning));
  };
  return loadCatalog({ content: CONTENT, folders, bundled, onNotice: tell, onWarning, onProgress: progress("Read") });
}
