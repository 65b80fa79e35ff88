import { existsSync, mkdirSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import path from "node:path";
import { afterEach, expect, test, vi } from "vitest";
import { folderWith } from "../../testing/cli";
import { downloadRelease, releaseFolder } from "./download";

afterEach(() => vi.unstubAllEnvs());

/** A machine whose only programs are these scripts. It gives the commands that were run. */
function machine(programs) {
  const folder = folderWith();
  mkdirSync(`${folder}/bin`);
  for (const [name, script] of Object.entries(programs)) {
    const log = `fs.appendFileSync(${JSON.stringify(`${folder}/log`)}, ["${name}", ...process.argv.slice(2)].join(" ") + "\\n")`;
    writeFileSync(`${folder}/bin/${name}`, `#!${process.execPath}\nconst fs = require("fs"); ${log}; ${script}`, {
      mode: 0o755,
    });
  }
  vi.stubEnv("PATH", `${folder}/bin`);
  vi.stubEnv("XDG_CACHE_HOME", `${folder}/cache`);
  return () => (existsSync(`${folder}/log`) ? readFileSync(`${folder}/log`, "utf8").trim().split("\n") : []);
}

const UNPACK = 'fs.writeFileSync("files/a.py", "mine")';

test("a wheel is asked for once, alone and unbuilt", () => {
  const commands = machine({ uv: UNPACK });
  downloadRelease("pkg:pypi/kestrel@1.0");
  expect(readdirSync(downloadRelease("pkg:pypi/kestrel@1.0"))).toEqual(["a.py"]);
  expect(commands()).toEqual([
    expect.stringMatching(/^uv pip install .*--no-deps --only-binary :all: .* -- kestrel==1\.0$/),
  ]);
});

test("a tarball is asked for without its scripts", () => {
  const commands = machine({ npm: 'fs.writeFileSync("k.tgz", "")', tar: UNPACK });
  downloadRelease("pkg:npm/%40kestrel/core@1.0.0");
  expect(commands()).toEqual([
    expect.stringMatching(/^npm pack --ignore-scripts .* -- @kestrel\/core@1\.0\.0$/),
    expect.stringContaining("./k.tgz"),
  ]);
});

test("a failed download leaves nothing behind, and says why", () => {
  machine({ uv: `${UNPACK}; console.error("no such version"); process.exit(1)` });
  expect(() => downloadRelease("pkg:pypi/kestrel@1.0")).toThrow("uv says: no such version");
  expect(readdirSync(path.dirname(releaseFolder("pkg:pypi/kestrel@1.0")))).toEqual([]);
  machine({});
  expect(() => downloadRelease("pkg:pypi/kestrel@1.0")).toThrow("uv is not on the PATH; install it");
});

test("where another run finishes first, its copy is used", () => {
  const theirs = `"../${path.basename(releaseFolder("pkg:pypi/kestrel@1.0"))}"`;
  machine({ uv: `${UNPACK}; fs.mkdirSync(${theirs}); fs.writeFileSync(${theirs} + "/a.py", "theirs")` });
  expect(readFileSync(`${downloadRelease("pkg:pypi/kestrel@1.0")}/a.py`, "utf8")).toBe("theirs");
});

test.each(["npm/k@latest", "npm/k@1.2", "npm/k@1.0.0-a.tgz", "pypi/k@1.whl"])("%s reaches no client", (release) => {
  const commands = machine({ uv: UNPACK, npm: "" });
  expect(() => downloadRelease(`pkg:${release}`)).toThrow("no exact version");
  expect(commands()).toEqual([]);
});
