/** What differs between Python's packages and npm's. No code of a package runs outside the sandbox. */
import { readFileSync, writeFileSync } from "node:fs";
import path from "node:path";
import type { Manifest } from "./manifest";
import { findNode, findPython, runTool, uv, type Runtime } from "./runtimes";
import { buildWheels } from "./wheels";

export interface Ecosystem {
  extension: string;
  /** The folder of the application's files, which every program imports. */
  application: string;
  pinsFile: string;
  /** The folder that an installation makes, and that a project has beside its code. */
  installed: string;
  runtime: () => Promise<Runtime>;
  /** Chooses a version of every dependency, and gives the text of the pins. Both of these work in `folder`. */
  pin: (manifest: Manifest, runtime: Runtime, folder: string, asOf: string | null) => Promise<string>;
  install: (manifest: Manifest, pins: string, runtime: Runtime, folder: string) => Promise<void>;
  /** Finds the reason in a failure of `pin` that another try would not mend. */
  unresolved: RegExp;
  versions: (pins: string) => Record<string, string>;
  installLine: (manifest: Manifest, versions: Record<string, string>) => string;
  command: (program: string, runtime: Runtime, project: string, compiled: string) => string[];
}

export function packageName({ package: url }: Pick<Manifest, "package">): string {
  return decodeURIComponent(url.replace(/^pkg:\w+\//, ""));
}

const withoutExtras = (requirement: string): string => requirement.replace(/[[<>=!~ ].*/, "");

async function onlyWheels({ build }: Manifest, runtime: Runtime, folder: string): Promise<string[]> {
  return ["--only-binary", ":all:", "--find-links", await buildWheels(build, runtime, folder)];
}

const python: Ecosystem = {
  extension: ".py",
  application: "application/python",
  pinsFile: "requirements.txt",
  installed: ".venv",
  runtime: findPython,
  async pin(manifest, runtime, folder, asOf) {
    const wanted = [...manifest.install, ...manifest.plainOnly, `${packageName(manifest)}==${manifest.version}`];
    writeFileSync(path.join(folder, "wanted.in"), wanted.join("\n"));
    writeFileSync(path.join(folder, "overrides.in"), manifest.overrides.join("\n"));
    const options = ["--python", runtime.executable, "--no-header", "--no-annotate", "--overrides", "overrides.in"];
    await uv(
      folder,
      "pip",
      "compile",
      "wanted.in",
      "-o",
      "pins",
      ...options,
      ...(asOf ? ["--exclude-newer", `${asOf}T23:59:59Z`] : []),
      ...(await onlyWheels(manifest, runtime, folder)),
    );
    return readFileSync(path.join(folder, "pins"), "utf8");
  },
  async install(manifest, pins, runtime, folder) {
    const { executable } = runtime;
    writeFileSync(path.join(folder, this.pinsFile), pins);
    await uv(folder, "venv", "--relocatable", "--python", executable, ".venv");
    await uv(
      folder,
      "pip",
      "sync",
      this.pinsFile,
      "--python",
      ".venv",
      ...(await onlyWheels(manifest, runtime, folder)),
    );
  },
  unresolved: /No solution found[^]*?(Because [^]*?)(?:, we can conclude|\.\s*$)/,
  versions: (pins) => Object.fromEntries([...pins.matchAll(/^([\w.-]+)==(\S+)/gm)].map((pin) => pin.slice(1))),
  installLine({ install, overrides }, versions) {
    const pinned = install.map((each) => `'${each.replace(/[<>=!~ ].*/, "")}==${versions[withoutExtras(each)]}'`);
    const lifted = overrides.length ? [`--overrides <(printf '%s\\n' '${overrides.join("' '")}')`] : [];
    return ["uv pip install", ...pinned, ...lifted].join(" ");
  },
  command: (program, _, project, compiled) => [
    path.join(project, ".venv/bin/python"),
    "-X",
    `pycache_prefix=${compiled}`,
    program,
  ],
};

interface Lock {
  packages: Record<string, { version?: string; dependencies?: Record<string, string> }>;
}

/** With the lab's Node first on PATH, since npm quietly takes an older release that suits an older Node. */
function npm(cwd: string, { executable }: Runtime, ...rest: string[]): Promise<string> {
  const env = { ...process.env, PATH: [path.dirname(executable), process.env.PATH].join(path.delimiter) };
  const options = ["--ignore-scripts", "--no-audit", "--no-fund", "--omit-lockfile-registry-resolved"];
  return runTool(["npm", ...rest, ...options], "It comes with Node.", { cwd, env });
}

const withoutRange = (specifier: string): string => specifier.replace(/(?<=.)@.*/, "");

const node: Ecosystem = {
  extension: ".ts",
  application: "application/typescript",
  pinsFile: "pins.json",
  installed: "node_modules",
  runtime: findNode,
  async pin(manifest, runtime, folder, asOf) {
    const name = packageName(manifest);
    const listed = [...manifest.install, ...manifest.plainOnly];
    const wanted = listed.map((each) => (each === name ? `${name}@${manifest.version}` : each));
    writeFileSync(path.join(folder, "package.json"), '{ "name": "program" }');
    await npm(
      folder,
      runtime,
      "install",
      "--package-lock-only",
      "--save-exact",
      ...(asOf ? [`--before=${asOf}T23:59:59Z`] : []),
      ...wanted,
    );
    return readFileSync(path.join(folder, "package-lock.json"), "utf8");
  },
  async install(_, pins, runtime, folder) {
    writeFileSync(path.join(folder, "package-lock.json"), pins);
    writeFileSync(path.join(folder, "package.json"), JSON.stringify((JSON.parse(pins) as Lock).packages[""]));
    await npm(folder, runtime, "ci");
  },
  unresolved:
    /(No matching version found for \S+|No versions available for \S+|unable to resolve dependency tree|code E404)/,
  versions: (pins) =>
    Object.fromEntries(
      Object.entries((JSON.parse(pins) as Lock).packages).flatMap(([place, { version }]) =>
        place && version ? [[place.replaceAll("node_modules/", ""), version]] : [],
      ),
    ),
  installLine: ({ install }, versions) =>
    ["npm install --save-exact", ...install.map(withoutRange).map((name) => `${name}@${versions[name]}`)].join(" "),
  command: (program, { executable }) => [executable, program],
};

export function ecosystemOf(manifest: Manifest): Ecosystem {
  return manifest.package.startsWith("pkg:npm/") ? node : python;
}
