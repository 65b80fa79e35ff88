/** Lists an application's own files. */
import { readdirSync, readFileSync, realpathSync, statSync, type Dirent } from "node:fs";
import path from "node:path";
import ignore, { type Ignore } from "ignore";
import { LIMITS } from "../model/limits";
import { formatNumber } from "../model/wording";
import { isDeployment } from "./deployment";
import { isManifest } from "./versions/kinds";

const VENDORED =
  /^(\.(git|hg|svn|venv|tox|nox|next|nuxt|output|turbo|vercel|yarn|cache|mastra|genkit|svelte-kit|\w+_cache)|node_modules|bower_components|site-packages|__pypackages__|__pycache__|venv|_?vendor(ed)?|third[-_]party|dist|build)$/;
/** An environment's folder may have any name. */
const ENVIRONMENT = ["pyvenv.cfg", "conda-meta"];
const SOURCE = /(?<!\.d|\.min)\.(py|[cm]?[jt]s|[jt]sx)$/;
const UNREAD = /\.(ipynb|vue|svelte|astro)$/;

export interface Files {
  sources: string[];
  manifests: string[];
  deployment: string[];
  /** Code in a form that a scan does not read. */
  unread: string[];
  refused: { path: string; why: string }[];
}

export function causeOf(error: unknown): string {
  const { code, message } = error as NodeJS.ErrnoException;
  return code ? `it cannot be read (${code})` : message;
}

/** `exclude` holds patterns as in .gitignore. Paths are relative to `root`, with forward slashes. */
export function listFiles(root: string, exclude: readonly string[]): Files {
  const files: Files = { sources: [], manifests: [], deployment: [], unread: [], refused: [] };
  const real = realpathSync(root);

  /** Whatever a link leads to inside the project is read where it is, but a manifest speaks for the link's folder too. */
  const followed = (file: string): boolean => {
    const target = path.relative(real, realpathSync(path.join(root, file)));
    if (target.split(path.sep)[0] === ".." || path.isAbsolute(target))
      throw new Error("it is a link out of the project");
    return isManifest(file) && statSync(path.join(root, file)).isFile();
  };

  const add = (file: string, entry: Dirent, ignored: boolean): void => {
    // An `.env` file is usually ignored, and loaded all the same.
    if (ignored && !entry.name.startsWith(".env")) return;
    if (entry.isSymbolicLink() ? !followed(file) : !entry.isFile()) return;
    if (isManifest(file)) files.manifests.push(file);
    else if (SOURCE.test(file)) files.sources.push(file);
    else if (UNREAD.test(file)) files.unread.push(file);
    if (isDeployment(file)) files.deployment.push(file);
  };

  const walk = (folder: string, above: readonly [string, Ignore][]): void => {
    const entries = readdirSync(path.join(root, folder), { withFileTypes: true });
    if (folder && entries.some(({ name }) => ENVIRONMENT.includes(name))) return;
    const own = entries.some((entry) => entry.name === ".gitignore" && entry.isFile());
    const patterns =
      own &&
      ignore({ ignorecase: false, allowRelativePaths: true }).add(
        readFileSync(path.join(root, folder, ".gitignore"), "utf8"),
      );
    const rules: readonly [string, Ignore][] = patterns ? [[folder, patterns], ...above] : above;
    for (const entry of entries.sort((a, b) => (a.name < b.name ? -1 : 1))) {
      const file = folder + entry.name + (entry.isDirectory() ? "/" : "");
      if (!entry.isFile() && VENDORED.test(entry.name)) continue;
      const verdicts = rules.map(([base, each]) => each.test(file.slice(base.length)));
      const ignored = verdicts.find((verdict) => verdict.ignored || verdict.unignored)?.ignored ?? false;
      try {
        if (!entry.isDirectory()) add(file, entry, ignored);
        else if (!ignored) walk(file, rules);
      } catch (error) {
        if (error instanceof RangeError) throw error;
        files.refused.push({ path: file, why: causeOf(error) });
      }
    }
    if (files.sources.length > LIMITS.sourceFiles)
      throw new RangeError(
        `${root} has more than ${formatNumber(LIMITS.sourceFiles)} source files. Scan its projects one by one.`,
      );
  };
  walk("", [["", ignore({ ignorecase: false, allowRelativePaths: true }).add(exclude)]]);
  return files;
}
