import { symlinkSync } from "node:fs";
import path from "node:path";
import { expect, it } from "vitest";
import { folderWith } from "../../testing/cli";
import { usageIn, usageOf } from "../../testing/scan";

const AGENT = "from kestrel import Agent\nAgent()\n";
const pathsIn = ({ usages }) => usages.flatMap(({ imports }) => imports.map((each) => each.path));

it("skips what is ignored, vendored or excluded", async () => {
  const hidden = ["node_modules/x", ".venv", "anything", "vendor", "out", "app/made", "demos"];
  const files = {
    ...Object.fromEntries([...hidden, "app", "made"].map((folder) => [`${folder}/a.py`, AGENT])),
    "anything/pyvenv.cfg": "",
    ".gitignore": "out/\r\n*.local.py\r\n",
    "app/.gitignore": "/made\n!kept.local.py",
    "app/kept.local.py": AGENT,
    "b.local.py": AGENT,
  };
  expect(pathsIn(await usageOf(files, ["demos"]))).toEqual(["app/a.py", "app/kept.local.py", "made/a.py"]);
});

it("follows no link out of the project, and names it", async () => {
  const [folder, outside] = [
    folderWith({ "a.py": AGENT }),
    folderWith({ "b.py": AGENT, "requirements.txt": "kestrel==1.0" }),
  ];
  for (const name of ["b.py", "requirements.txt"]) symlinkSync(path.join(outside, name), path.join(folder, name));
  symlinkSync(outside, path.join(folder, "shared"));
  symlinkSync(folder, path.join(folder, "loop"));
  const found = await usageIn(folder);
  expect(pathsIn(found)).toEqual(["a.py"]);
  expect(found.usages[0].pin.version).toBeNull();
  expect(found.skipped.map((each) => `${each.path}: ${each.why}`)).toEqual(
    ["b.py", "requirements.txt", "shared"].map((name) => `${name}: it is a link out of the project`),
  );
});

it("follows a package's imports of itself where the package is what is scanned", async () => {
  const folder = folderWith({
    "bot/__init__.py": "",
    "bot/safe.py": "STEPS = 5",
    "bot/a.py": "import kestrel\nfrom bot.safe import STEPS\nkestrel.Agent(steps=STEPS)",
  });
  const [{ sightings }] = (await usageIn(path.join(folder, "bot"))).usages;
  expect(sightings.find(({ rule }) => rule.ids.includes("cap")).status).toBe("set");
});

it("names each file that it cannot read, and goes on", async () => {
  const found = await usageOf({
    "a.py": AGENT,
    "book.ipynb": JSON.stringify({ cells: [{ source: [AGENT] }] }),
    "broken.py": `${AGENT}Agent(a=1\n`,
    "deep.ts": `import "kestrel"; x = ${"[".repeat(20_000)}${"]".repeat(20_000)}`,
    "empty.py": "",
    "large.py": `#${"x".repeat(2 ** 20)}`,
    "missing.py": "def f(:\n  pass\n",
    "uv.lock": "<<<<<<< HEAD",
  });
  expect(pathsIn(found)).toEqual(["a.py"]);
  expect(found.skipped).toEqual([
    { path: "book.ipynb", why: ".ipynb files are not read", matters: true },
    { path: "broken.py", why: "it cannot be parsed at line 3", matters: true },
    { path: "deep.ts", why: "it is nested too deeply", matters: true },
    { path: "large.py", why: "it is larger than 1 MB", matters: false },
    { path: "missing.py", why: "it cannot be parsed at line 1", matters: false },
    { path: "uv.lock", why: expect.stringContaining("merge conflict"), matters: false },
  ]);
});

it("gives each project its own version and features, and counts no framework that is only listed", async () => {
  const { usages } = await usageOf({
    "one/requirements.txt": "kestrel[all]==1.2.0",
    "one/src/a.py": "from kestrel import Agent, Shell\nAgent(memory=True)",
    "two/pyproject.toml": '[project]\nname = "two"\ndependencies = ["kestrel>=1"]',
    "two/a.py": "from kestrel import Shell\nShell()",
    "three/requirements.txt": "kestrel==1.0.0",
    "three/a.py": "print('import kestrel')",
  });
  expect(usages.map(({ project, pin, features }) => [project, pin.version, features.map(({ id }) => id)])).toEqual([
    ["one", "1.2.0", ["memory"]],
    ["two", null, ["shell"]],
  ]);
});
