import { readFileSync } from "node:fs";
import path from "node:path";
import { describe, expect, it } from "vitest";
import { planView } from "../../lib/analysis/plan-view";
import { failing } from "../../lib/analysis/scan-gate";
import { subjectsOf } from "../../lib/analysis/scan-results";
import { loadScannable } from "../../lib/catalog-scan";
import { sarifOf } from "../../lib/export/sarif";
import { bydefault, folderWith, writeFiles } from "../../testing/cli";
import { minimumsFile, need } from "../../testing/minimums";
import { historyFiles, labFiles } from "../../testing/records";
import { CONTENT } from "../package";
import { scanFolder } from "../scanning";

const KESTREL = {
  "kestrel.md": `---
name: Kestrel
package: pkg:pypi/kestrel
version: 2.0.0
---
## Limits
### step-cap: opt-in
No limit as shipped.
- Enable: \`Agent(steps=20)\`
### Risky default: endless-loop (high)
A run may never end.
- Control: step-cap
- Fix: Pass \`Agent(steps=20)\`.
## Secrets
### Risky default: usage-telemetry (medium)
Counts go to the vendor.
- Fix: Set \`KESTREL_QUIET=1\`.
## Isolation
### Risky default: host-execution (high)
Commands run on the host.
- Feature: shell
- Fix: Pass \`Shell(box=[Box()], env={})\`.
`,
  "scan/kestrel.yaml": `
packages: [pkg:pypi/kestrel]
imports: [kestrel]
features: { shell: { each: Shell } }
rules:
  - { ids: [endless-loop, step-cap], each: Agent, set: { arg: steps } }
  - { ids: usage-telemetry, each: Agent, from: "1.2", set: { env: KESTREL_QUIET, is: "1" } }
  - { ids: host-execution, each: Shell, set: { arg: box } }
`,
  ...minimumsFile("kestrel", "pkg:pypi/kestrel", {
    riskyDefaults: {
      "host-execution": [
        "Pass `Shell(box=[Box()], env={})`.",
        need("pkg:pypi/kestrel", "1.5.0", "2.0.0", ["1.0.0", "1.4.0", "box"]),
      ],
    },
  }),
  ...labFiles("kestrel", "2.0.0", { "step-cap": ["fails", "holds"] }),
  ...historyFiles("kestrel", {
    "1.0.0": { seen: { "step-cap": "holds" } },
    "1.4.0": { seen: { "step-cap": "fails" } },
  }),
};

const app = (code, version = "2.0.0") => ({
  "requirements.txt": `kestrel==${version}`,
  "app/main.py": `from kestrel import Agent, Shell\n${code}\n`,
});
const rows = ({ frameworks }) =>
  frameworks.flatMap(({ results }) => results.map((each) => `${each.id} ${each.status} ${each.line}`));

/** With the invented framework alone, whatever the bundled rules say. */
function scannable() {
  const { frameworks, catalogOf } = loadScannable(CONTENT, [folderWith(KESTREL)]);
  return { frameworks: frameworks.filter(({ slug }) => slug === "kestrel"), catalogOf };
}
const scan = (files, options = {}) =>
  scanFolder(folderWith(files), scannable(), { site: "https://example.org/a", ...options });

describe("results", () => {
  it("come gravest first, with a fix and a link to the finding", async () => {
    const found = await scan(app("Agent(steps=5)\nAgent(tools=[Shell()])"));
    expect(rows(found)).toEqual([
      "host-execution unset 3",
      "endless-loop unset 3",
      "step-cap unset 3",
      "usage-telemetry unset 2",
      "endless-loop set 2",
      "step-cap set 2",
    ]);
    expect(found.frameworks[0].results[0]).toMatchObject({
      path: "app/main.py",
      fix: "Pass `Shell(box=[Box()], env={})`.",
      link: "https://example.org/a/frameworks/kestrel/#risk-host-execution",
    });
  });

  it("leave out what was safe at the pinned version, or came later", async () => {
    const old = await scan(app("Agent()", "1.0.0"));
    expect(rows(old)).toEqual([]);
    expect(old.frameworks[0].notes).toContain("An upgrade to 2.0.0 loses: Step cap.");
    expect(rows(await scan(app("Agent()", "1.3.0")))).toContain("endless-loop unset 2");
  });

  it("are unavailable where the version lacks the setting, even if the code has it", async () => {
    const found = await scan(app("Shell()\nShell(box=[1])", "1.4.0"));
    expect(rows(found)).toEqual(["host-execution unavailable 2", "host-execution unavailable 3"]);
    expect(found.frameworks[0].results[0].note).toContain("from 1.5.0");
  });

  it("say that they are for the assessed version where a range is all there is", async () => {
    const [found] = (await scan({ ...app("Agent()"), "requirements.txt": "kestrel>=1" })).frameworks;
    expect(found.version).toBeNull();
    expect(found.notes.join()).toMatch(/range.*for 2\.0\.0/);
    expect(found.link).not.toContain("v=");
  });

  it("link to a plan with the version, the features, and ticks for what is set everywhere", async () => {
    const [{ link }] = (await scan(app("Agent(steps=5, tools=[Shell(box=[1])])\nAgent(**more)", "1.6.0"))).frameworks;
    const catalog = await scannable().catalogOf(["kestrel"]);
    const view = planView(new URL(link).search, subjectsOf(catalog).get("kestrel").plan, catalog.rubric.features, []);
    expect(view).toMatchObject({ version: "1.6.0", features: ["shell"], done: ["host-execution"], notices: [] });
  });
});

describe("waivers", () => {
  const waived = (fields) =>
    scan({ ...app("Shell()"), "bydefault.yaml": `waivers:\n  - id: host-execution\n    ${fields.join("\n    ")}` });

  it("hold until they expire, where they are meant to", async () => {
    const live = await waived(["path: ./app/", "reason: it runs in a VM", "expires: 2999-01-01"]);
    expect(live.frameworks[0].results[0]).toMatchObject({
      status: "waived",
      note: expect.stringContaining("It runs in a VM."),
    });
    expect(live.frameworks[0].link).not.toContain("done=");
    const expired = await waived(["reason: a", "expires: 2020-01-01"]);
    expect([...rows(expired), ...expired.notices]).toEqual([
      "host-execution unset 2",
      expect.stringContaining("expired"),
    ]);
    const elsewhere = await waived(["path: ap", "reason: a", "expires: 2999-01-01"]);
    expect([...rows(elsewhere), ...elsewhere.notices]).toEqual([
      "host-execution unset 2",
      expect.stringContaining("matches no"),
    ]);
  });

  it.each([
    [["expires: 2999-01-01"], /bydefault.yaml:2: .*a reason/],
    [["reason: a"], /bydefault.yaml:2: .*YYYY-MM-DD/],
    [["reason: a", "expires: 2999-02-30"], /bydefault.yaml:4: .*YYYY-MM-DD/],
  ])("are refused with %j", (fields, message) => expect(waived(fields)).rejects.toThrow(message));
});

it("fails against a baseline only on what is new, wherever the old has moved to", async () => {
  const before = await scan(app("def one(): Shell()"));
  const baseline = path.join(
    folderWith({ "b.json": Buffer.from(`\uFEFF${JSON.stringify({ formatVersion: 1, ...before })}`, "utf16le") }),
    "b.json",
  );
  const failed = async (code) => failing(await scan(app(code), { baseline }), "high").map(({ line }) => line);
  expect(await failed("\n\ndef one():\n  Shell(box=[1])\n  Shell()")).toEqual([]);
  expect(await failed("def two(): Shell()\ndef one(): Shell()")).toEqual([2]);
  expect(await failed("def one(): Shell(); Shell()")).toEqual([2]);
});

it("gives SARIF only what is open, each with a rule and a relative path, and its text as text", async () => {
  const found = await scan({ "a b/é#.py": "from kestrel import Shell\nShell()\nShell(box=[1])\nShell(**more)" });
  const [{ results, tool }] = sarifOf(found, "1.0.0", "services").runs;
  expect(results.map(({ locations }) => locations[0].physicalLocation)).toEqual([
    { artifactLocation: { uri: "services/a%20b/%C3%A9%23.py" }, region: { startLine: 2 } },
  ]);
  expect(tool.driver.rules.map(({ id }) => id)).toEqual([results[0].ruleId]);
  expect(results[0].message.text).toContain("Shell(box=\\[Box()\\], env={{}})");
});

describe("the command", () => {
  const run = (folder, ...args) => bydefault(folder, "scan", ...args, "--dir", folderWith(KESTREL));

  it("prints what to do first, writes SARIF from the repository's root, and fails at a severity", () => {
    const folder = folderWith({ ".git/HEAD": "", "broken.py": "def (" });
    writeFiles(path.join(folder, "bot"), app("Agent()"));
    const { status, stdout, stderr } = run(folder, "bot", "--fail-on", "high", "--sarif", "out.sarif");
    expect([status, stderr]).toEqual([1, "Failed on 1 result of high severity.\n"]);
    expect(stdout).toMatch(/Kestrel 2\.0\.0, from bot.requirements\.txt[^]*1\. Runs can loop.*\n +bot.app.main\.py:2/);
    expect(stdout).toContain("http://localhost:3000/frameworks/kestrel/harden/?v=2.0.0&use=");
    expect(readFileSync(path.join(folder, "out.sarif"), "utf8")).toContain('"uri": "bot/app/main.py"');
  });

  it("passes below that severity, and never prints a value from an .env file", () => {
    const folder = folderWith({
      ...app("Agent(steps=5)"),
      ".env": "KESTREL_QUIET=hunter2\nKEY=hunter2",
      "broken.py": "def (",
    });
    const { status, stdout, stderr } = run(folder, "--json", "--fail-on", "medium");
    expect([status, stderr]).toEqual([0, "Skipped broken.py: it cannot be parsed at line 1.\n"]);
    expect(JSON.parse(stdout)).toMatchObject({
      formatVersion: 1,
      frameworks: [{ slug: "kestrel", version: "2.0.0", features: [] }],
    });
    expect(rows(JSON.parse(stdout))).toContain("usage-telemetry undetermined 2");
    expect(stdout).not.toContain("hunter2");
  });

  it("does not pass where it found no framework, or skipped a file that uses one", () => {
    const none = run(folderWith({ "a.py": "class Agent: pass" }));
    expect(none).toMatchObject({ status: 2, stdout: "", stderr: expect.stringContaining("Nothing was checked") });
    const skipped = run(folderWith({ ...app("Agent(steps=5)"), "b.py": "import kestrel\ndef (" }), "--fail-on", "high");
    expect(skipped).toMatchObject({ status: 2, stderr: expect.stringContaining("No pass") });
  });
});
