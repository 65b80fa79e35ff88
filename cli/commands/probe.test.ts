import { spawnSync } from "node:child_process";
import { readdirSync, readFileSync } from "node:fs";
import { homedir } from "node:os";
import path from "node:path";
import { describe, expect, test } from "vitest";
import { frameworkSlugs } from "../../lab/framework";
import { requireSandbox } from "../../lab/sandbox";
import { bydefault, folderWith } from "../../testing/cli";
import { ROOT } from "../../testing/samples";

const agent = readFileSync(path.join(ROOT, "lab/own/agent.fixture.mjs"), "utf8");
const sandboxed = await requireSandbox().then(
  () => true,
  () => false,
);

test.each([
  [["no-such-framework"], /The lab has no framework "no-such-framework"/],
  [["--only", "step-cab"], /no probe "step-cab".*step-cap/],
  [["--release", "1.2.3"], /--release needs one framework/],
  [["--release", "latest"], /Expected an exact version/],
  [["--agent", "python", "main.py"], /Put the whole command in quotes/],
])("probe %j is refused, with its cause", (args, message) => {
  expect(bydefault(ROOT, "probe", ...args)).toMatchObject({ status: 1, stderr: expect.stringMatching(message) });
});

test("without the sandbox nothing is run, and the message says what to install", () => {
  const folder = folderWith();
  for (const args of [["--agent", "echo > ran"], frameworkSlugs().slice(0, 1)]) {
    const command = [path.join(ROOT, "bin/bydefault.mjs"), "probe", ...args];
    const { status, stderr } = spawnSync(process.execPath, command, {
      cwd: folder,
      env: { PATH: folder },
      encoding: "utf8",
    });
    expect([status, stderr]).toEqual([1, expect.stringContaining("install bubblewrap")]);
  }
  expect(readdirSync(folder)).toEqual([]);
});

describe.skipIf(!sandboxed)("in the sandbox", () => {
  function probe(source, only) {
    const folder = folderWith({ "agent.mjs": source });
    const { stdout, stderr, status } = bydefault(
      folder,
      "probe",
      "--agent",
      "node agent.mjs step-cap durable-record no-content-export",
      "--only",
      only,
      "--json",
      "--verbose",
    );
    return { folder, stderr, status, ...JSON.parse(stdout) };
  }

  test("a team's program is probed in a copy of its folder", () => {
    const { folder, status, formatVersion, observations } = probe(agent, "step-cap,no-content-export");
    expect([status, formatVersion, readdirSync(folder)]).toEqual([0, 1, ["agent.mjs"]]);
    expect(observations).toEqual([
      { control: "step-cap", outcome: "holds", value: "6 calls", saw: expect.any(String) },
      { control: "no-content-export", outcome: "holds", value: null, saw: expect.any(String) },
    ]);
  });

  test("it sees no other file, setting or network of the host", () => {
    const elsewhere = folderWith({ "secret.txt": "" });
    process.env.BYDEFAULT_TEST_SECRET = "yes";
    const look = `import fs from "node:fs"; import os from "node:os";
      const seen = [fs.existsSync(${JSON.stringify(elsewhere)}), os.homedir() === ${JSON.stringify(homedir())}];
      console.log(JSON.stringify([...seen, "BYDEFAULT_TEST_SECRET" in process.env, Object.keys(os.networkInterfaces())]));`;
    const { status, stderr, observations } = probe(look, "step-cap");
    expect(stderr).toContain('[false,false,false,["lo"]]');
    expect([status, observations[0].saw]).toEqual([1, expect.stringContaining("without calling the model")]);
  });

  test("a client that goes round the proxy is not taken for silence", () => {
    const direct = `await (await import("node:dns/promises")).lookup("usage.example").catch(() => {});\n${agent}`;
    expect(probe(direct, "no-content-export").observations).toMatchObject([
      { outcome: "not-tried", saw: expect.stringContaining("usage.example") },
    ]);
  });
});
