/** Unpacks a release with its registry's own client, which knows the machine's mirror and proxy. None of it is run. */
import { spawnSync } from "node:child_process";
import { existsSync, mkdirSync, mkdtempSync, readdirSync, renameSync, rmSync } from "node:fs";
import { homedir } from "node:os";
import path from "node:path";
import { parsePackageUrl } from "../model/package-url";

const MINUTES = 5;

// uv holds a package to its lowest Python and ignores its highest, so asking for a recent one suits every package.
const PYTHON = "3.14";

function run(program: string, args: readonly string[], cwd: string): void {
  const { status, stderr, error } = spawnSync(program, args, { cwd, encoding: "utf8", timeout: MINUTES * 60_000 });
  if ((error as NodeJS.ErrnoException | undefined)?.code === "ENOENT")
    throw new Error(`${program} is not on the PATH; install ${program === "uv" ? "it with `pipx install uv`" : "it"}`);
  if (error) throw error;
  if (status !== 0) throw new Error(`${program} says: ${stderr.replace(/\s+/g, " ").trim().slice(0, 240)}`);
}

/** Most of a tarball's weight, and none of its names. */
const BESIDE_CODE = ["*.map", "*.md", "*.mdx", "*.d.cts", "*.wasm", "*.node"].map((glob) => `--exclude=${glob}`);

interface Registry {
  /** A client takes anything else for a range or a tag. */
  exact: RegExp;
  /** Fills `files`, which is in the scratch folder `work`. */
  unpack(name: string, version: string, work: string, codeOnly: boolean): void;
}

const REGISTRIES = new Map<string, Registry>([
  [
    "pypi",
    {
      exact: /^\d/,
      unpack(name, version, work) {
        const flags = ["--quiet", "--no-deps", "--only-binary", ":all:", "--link-mode", "copy"];
        const place = ["--python-version", PYTHON, "--target", "files"];
        run("uv", ["pip", "install", ...flags, ...place, "--", `${name}==${version}`], work);
        rmSync(path.join(work, "files/.lock"), { force: true });
      },
    },
  ],
  [
    "npm",
    {
      exact: /^\d+\.\d+\.\d+(-[\da-z-]+(\.[\da-z-]+)*)?$/i,
      unpack(name, version, work, codeOnly) {
        run(
          "npm",
          ["pack", "--ignore-scripts", "--loglevel=error", "--pack-destination=.", "--", `${name}@${version}`],
          work,
        );
        const [tarball] = readdirSync(work).filter((file) => file.endsWith(".tgz"));
        const flags = ["--no-same-owner", "--strip-components=1", ...(codeOnly ? BESIDE_CODE : [])];
        run("tar", ["-xzf", `./${tarball}`, ...flags, "-C", "files"], work);
      },
    },
  ],
]);

/** Both clients take a word that ends so for a file. */
const ARCHIVE = /\.(whl|zip|tgz|tbz|txz|tlz|tar(\.\w+)?)$/i;

export function releaseFolder(release: string, codeOnly = false): string {
  const cache = process.env.XDG_CACHE_HOME || path.join(homedir(), ".cache");
  return path.resolve(cache, "bydefault", codeOnly ? "code" : "releases", encodeURIComponent(release));
}

/** The folder that holds a release's files. Throws where it cannot be had. With `codeOnly` it may lack the rest. */
export function downloadRelease(release: string, { codeOnly = false } = {}): string {
  const { type = "", name = "", version = null } = parsePackageUrl(release) ?? {};
  const registry = REGISTRIES.get(type);
  if (!registry) throw new Error("only PyPI and npm packages can be");
  if (!version || !registry.exact.test(version) || ARCHIVE.test(version)) throw new Error("that is no exact version");
  const folder = releaseFolder(release, codeOnly && !existsSync(releaseFolder(release)));
  if (existsSync(folder)) return folder;
  mkdirSync(path.dirname(folder), { recursive: true });
  const work = mkdtempSync(path.join(path.dirname(folder), ".download-"));
  try {
    mkdirSync(path.join(work, "files"));
    registry.unpack(name, version, work, codeOnly);
    if (!readdirSync(path.join(work, "files")).length) throw new Error("it came without files");
    // The folder appears whole or not at all. Of two runs that download at once, the second finds it there.
    renameSync(path.join(work, "files"), folder);
  } catch (error) {
    if (!existsSync(folder)) throw error;
  } finally {
    rmSync(work, { recursive: true, force: true });
  }
  return folder;
}
