import { describe, expect, test } from "vitest";
import { read } from "../../../testing/assessments";
import { folderWith } from "../../../testing/cli";
import { describeNeed } from "../../model/minimum";
import { minimumsFileSchema } from "../../model/minimums-file";
import { findMinimums } from "./find";

const PYTHON = "pkg:pypi/kestrel";
const NPM = "pkg:npm/kestrel";

/** `packages` gives each package's files by version. A release that is null cannot be downloaded. The last is the cited one. */
async function find(setting, packages, { day = () => "2026-06-01" } = {}) {
  const [[own, assessed], ...companions] = Object.entries(packages).map(([pkg, all]) => [pkg, Object.keys(all).at(-1)]);
  const evidence = companions.map(([pkg, version]) => `- Evidence: other.py:1 @${pkg}@${version}\n`).join("");
  const assessment = read(
    `---\npackage: ${own}\nversion: ${assessed}\n---\n\n## Limits\n\n### step-cap: opt-in\n\n- Enable: ${setting}\n${evidence}`,
  );
  const [downloads, notices] = [[], []];
  const file = await findMinimums(assessment, {
    releases: async (pkg) => Object.fromEntries(Object.keys(packages[pkg]).map((version) => [version, day(version)])),
    download(release) {
      const [pkg, version] = release.split("@");
      downloads.push(release);
      if (!packages[pkg][version]) throw new Error("it is gone");
      return folderWith(packages[pkg][version]);
    },
    onNotice: (notice) => notices.push(notice),
  });
  const entry = minimumsFileSchema.parse(file).findings["step-cap"];
  return { ...entry, words: entry?.needs.map((need) => describeNeed(need, file)).join(), downloads, notices };
}

const agent = (parameters) => `class Agent:\n    def __init__(self, ${parameters}):\n        pass\n`;
const py = (code, file = "kestrel/agent.py") => ({ [file]: code });
const ts = (code, more = {}) => ({ "dist/index.d.ts": code, ...more });
const [OLD, NEW] = [agent("model"), agent("model, timeout=None")];
const TIMEOUT = "`Agent(model, timeout=30)`";
const between = (setting, before, after, pkg = PYTHON) => find(setting, { [pkg]: { "1.0.0": before, "1.1.0": after } });

describe("a keyword is not there for being", () => {
  test.each([
    ["in a comment", py(`${OLD}# timeout=None\n`)],
    ["in a docstring", py(`class Agent:\n    """\n    timeout: int\n    """\n    def __init__(self, model): ...\n`)],
    ["another class's", py(`${OLD}\n${NEW.replace("Agent", "Client")}`)],
    ["a method's", py(`${OLD}    def run(self, timeout=None): ...\n`)],
    ["an attribute", py(`${OLD}        self.timeout = 5\n`)],
    [
      "a base's, behind a constructor that passes nothing on",
      py(NEW.replace("Agent", "Base") + OLD.replace(":", "(Base):")),
    ],
    ["in a test", { ...py(OLD), ...py(NEW, "kestrel/tests/agent.py") }],
    ["in vendored code", { ...py(OLD), ...py(NEW, "kestrel/_vendor/agent.py") }],
    ["swallowed by **kwargs", py(agent("model, **kwargs"))],
  ])("%s", async (_, before) => {
    const { words, needs } = await between(TIMEOUT, before, py(NEW));
    expect([words, needs[0].lacking.names]).toEqual(["from 1.1.0", ["timeout"]]);
  });
});

describe("a keyword is there", () => {
  test.each([
    ["as a field", py("class Agent(BaseModel):\n    timeout: int | None = None\n")],
    ["in a base", py(`${NEW.replace("Agent", "Base")}class Agent(Base):\n    def __init__(self, **rest): ...\n`)],
    ["in unpacked options", py(`class Options(TypedDict):\n    timeout: int\n${agent("**rest: Unpack[Options]")}`)],
    ["in a file that has moved", py(NEW, "kestrel/core.py")],
  ])("%s", async (_, before) => {
    expect((await between(TIMEOUT, before, py(NEW))).words).toBe("by 1.0.0");
  });
});

test("a keyword that the body may read from **kwargs is neither there nor lacking", async () => {
  const before = py(`${agent("**kwargs")}        self.limit = kwargs.get("timeout")\n`);
  expect((await between(TIMEOUT, before, py(NEW))).needs).toMatchObject([{ version: "1.1.0", lacking: null }]);
});

test("an unrelated class of the same name is not the class", async () => {
  const store = (...fields) => `class Store:\n${fields.map((field) => `    ${field}: str\n`).join("")}`;
  const before = py(store("path", "crew", "task", "agent"), "kestrel/store.py");
  const after = py(store("path", "scope", "model", "weights"), "kestrel/unified.py");
  expect((await between('`Store(path="a")`', before, after)).words).toBe("from 1.1.0");
});

test("a value counts where the keyword lists its values", async () => {
  const modes = (values) => py(`Mode = Literal[${values}]\n${agent("mode: Mode")}`);
  const { needs } = await between('`Agent(mode="strict")`', modes('"loose"'), modes('"loose", "strict"'));
  expect(needs[0].lacking.names).toEqual(["strict"]);
});

test("a method's keyword is looked for on the variable's class", async () => {
  const code = (parameters) =>
    py(`class Client:\n    def run(self, timeout): ...\n${OLD}    def run(${parameters}): ...\n`);
  expect((await between("`agent.run(timeout=3)`", code("self"), code("self, timeout"))).words).toBe("from 1.1.0");
});

test("a variable counts where code reads it, not where a message or comment names it", async () => {
  const before = py('# KESTREL_QUIET\nprint("Set KESTREL_QUIET one day")\n');
  const after = py('quiet = os.getenv("KESTREL_QUIET")\n');
  expect((await between("`KESTREL_QUIET=1`", before, after)).words).toBe("from 1.1.0");
  const js = (code) => ts("export {};", { "dist/index.js": code });
  const comment = js("/**\n * KESTREL_QUIET\n */\n// KESTREL_QUIET");
  expect((await between("`KESTREL_QUIET=1`", comment, js("process.env.KESTREL_QUIET"), NPM)).words).toBe("from 1.1.0");
});

test("an option is followed through TypeScript's types, and not into other options", async () => {
  const types = (limits) =>
    ts(`interface Retry { totalMs: number; }\ninterface Limits { /** totalMs: number; */ ${limits} }
      type Options<T> = { retry?: Retry; } & { limits?: number | Partial<Limits>; };
      export declare class Agent<T = {}> { constructor(options: Options<T>); }`);
  const setting = "`new Agent({ limits: { totalMs: 5 } })`";
  const { needs } = await between(setting, types("stepMs?: number;"), types("totalMs?: number;"), NPM);
  expect(needs[0].lacking.names).toEqual(["totalMs"]);
});

test("what a setting says to leave out is not needed, and a sentence has no minimum", async () => {
  const after = py(`${NEW}class Summariser: ...\n`);
  expect((await between(`Replace \`Summariser\` with ${TIMEOUT}.`, py(NEW), after)).words).toBe("by 1.0.0");
  expect((await between("Leave `Summariser` out.", py(NEW), after)).needs).toBeUndefined();
});

test("a name that no cited package declares is reported, and the standard library's are not", async () => {
  const setting = '`Agent(model, timeout=Decimal("3"), exporter=Exporter(url=url))`';
  expect((await between(setting, py(NEW), py(NEW))).unplaced).toEqual(["exporter", "Exporter"]);
});

describe("other packages", () => {
  const dotenv = {
    "1.1.0": py("x = 1"),
    "1.2.0": py('os.getenv("DOTENV_OFF")'),
    "1.3.0": py('os.getenv("DOTENV_OFF")'),
  };

  test("have minimums of their own", async () => {
    const packages = { [PYTHON]: { "1.0.0": py(NEW), "2.0.0": py(NEW) }, "pkg:pypi/dotenv": dotenv };
    expect((await find(`${TIMEOUT} and \`DOTENV_OFF=1\``, packages)).words).toBe("by 1.0.0,from dotenv 1.2.0");
  });

  test("hold the framework to the release that they pin", async () => {
    const pinning = (code, pin) => ({ ...py(code), "tools.dist-info/METADATA": `Requires-Dist: kestrel==${pin}\n` });
    const { words, needs } = await find("`Agent(model, timeout=Box())`", {
      [PYTHON]: { "1.0.0": py(NEW), "1.1.0": py(NEW), "1.2.0": py(NEW) },
      "pkg:pypi/tools": { "0.1.0": pinning("x = 1", "1.0.0"), "0.2.0": pinning("class Box: ...", "1.2.0") },
    });
    expect([words, needs[0].lacking]).toEqual([
      "from 1.2.0,from tools 0.2.0",
      { from: "1.0.0", to: "1.1.0", names: ["Box"] },
    ]);
  });

  test("do not, where the framework had the name before they did", async () => {
    const pinned = { ...py("class Box: ..."), "tools.dist-info/METADATA": "Requires-Dist: kestrel==1.1.0\n" };
    const { words } = await find("`Box()`", {
      [PYTHON]: { "1.0.0": py("class Box: ..."), "1.1.0": py(NEW) },
      "pkg:pypi/tools": { "0.1.0": py("x = 1"), "0.2.0": pinned },
    });
    expect(words).toBe("from tools 0.2.0");
  });

  test("count as the framework where it pins them exactly", async () => {
    const pinning = (range) => ({ ...py("x = 1"), "kestrel.dist-info/METADATA": `Requires-Dist: dotenv${range}\n` });
    const own = {
      "1.0.0": pinning("==1.1.0"),
      "1.1.0": pinning(">=1.2"),
      "1.2.0": pinning("==1.2.0"),
      "2.0.0": pinning("==1.3.0"),
    };
    const { needs } = await find("`DOTENV_OFF=1`", { [PYTHON]: own, "pkg:pypi/dotenv": dotenv });
    expect(needs).toMatchObject([{ package: PYTHON, version: "1.2.0", exact: false, lacking: { to: "1.0.0" } }]);
  });
});

describe("over many releases", () => {
  const series = (has) => ({
    [PYTHON]: Object.fromEntries(
      Array.from({ length: 65 }, (_, minor) => [
        `1.${minor}.0`,
        has(minor) === null ? null : py(has(minor) ? NEW : OLD),
      ]),
    ),
  });

  test.each([1, 13, 32, 63, 64])("bisection finds 1.%i.0 and reads few", async (first) => {
    const { needs, downloads } = await find(
      TIMEOUT,
      series((minor) => minor >= first),
    );
    const lacking = { from: "1.0.0", to: `1.${first - 1}.0`, names: ["timeout"] };
    expect(needs).toEqual([{ package: PYTHON, version: `1.${first}.0`, exact: true, through: "1.64.0", lacking }]);
    expect(downloads.length).toBeLessThan(15);
  });

  test("a name that went and came back dates from its return, and is not said to be missing before it went", async () => {
    const { needs } = await find(
      TIMEOUT,
      series((minor) => minor < 20 || minor >= 43),
    );
    expect(needs).toMatchObject([{ version: "1.43.0", lacking: { from: "1.24.0", to: "1.42.0" } }]);
  });

  test("a release that cannot be had makes it a by, and is reported", async () => {
    const { words, notices } = await find(
      TIMEOUT,
      series((minor) => (minor === 12 ? null : minor > 12)),
    );
    expect([words, notices]).toEqual(["by 1.13.0", ["kestrel 1.12.0 was not read: it is gone"]]);
  });

  test("a number that the index skips makes it a by", async () => {
    const { words, needs } = await find(TIMEOUT, { [PYTHON]: { "1.9.3": py(OLD), "1.10.1": py(NEW) } });
    expect([words, needs[0].lacking.to]).toEqual(["by 1.10.1", "1.9.3"]);
  });

  test("reading starts at the last release that is eighteen months older", async () => {
    const day = (version) => (Number(version.split(".")[1]) <= 10 ? "2024-11-30" : "2026-06-01");
    expect(
      (
        await find(
          TIMEOUT,
          series(() => true),
          { day },
        )
      ).words,
    ).toBe("by 1.10.0");
  });
});
