/** Wheels for the few Python dependencies that are published only as source. Their set-up code runs in the sandbox. */
import { mkdirSync, readFileSync, writeFileSync } from "node:fs";
import path from "node:path";
import { filesOf, uv, type Runtime } from "./runtimes";
import { runOffline } from "./sandbox";

const BUILD =
  'tar xzf source.tar.gz --no-same-owner && cd ./*/ && PYTHONPATH="$1" "$0" setup.py -q bdist_wheel -d "$2"';

/** `requirements` are exact. Gives the folder of their wheels, inside `folder`. */
export async function buildWheels(requirements: readonly string[], runtime: Runtime, folder: string): Promise<string> {
  const [wheels, tools] = [path.join(folder, "wheels"), path.join(folder, "build-tools")];
  const python = ["--python", runtime.executable];
  mkdirSync(wheels);
  if (!requirements.length) return wheels;
  await uv(folder, "pip", "install", "setuptools==80.9.0", "--only-binary", ":all:", "--target", tools, ...python);
  for (const requirement of requirements) {
    const [name = "", version] = requirement.split("==");
    const work = path.join(folder, `source-${name}`);
    mkdirSync(work);
    // Told the package's metadata, uv finds its address without running it to learn them.
    writeFileSync(path.join(work, "uv.toml"), `[[dependency-metadata]]\nname = "${name}"\nversion = "${version}"\n`);
    writeFileSync(path.join(work, "wanted.in"), requirement);
    await uv(
      work,
      "pip",
      "compile",
      "wanted.in",
      "--no-deps",
      "--config-file",
      "uv.toml",
      "-o",
      "pylock.toml",
      ...python,
    );
    const [, url] = /sdist = \{ url = "([^"]+)"/.exec(readFileSync(path.join(work, "pylock.toml"), "utf8")) ?? [];
    const response = url && (await fetch(url));
    if (!response || !response.ok) throw new Error(`The source of ${requirement} could not be downloaded.`);
    writeFileSync(path.join(work, "source.tar.gz"), Buffer.from(await response.arrayBuffer()));
    const command = ["sh", "-c", BUILD, runtime.executable, tools, wheels];
    await runOffline(command, [...filesOf(runtime.executable), tools], [work, wheels]);
  }
  return wheels;
}
