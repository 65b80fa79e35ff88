import { describe, expect, it } from "vitest";
import { statuses } from "../../testing/scan";

const HEAD = "import os\nfrom kestrel import Agent, Gate, Options, Shell, mute, run, tool\n";
const check = (id) => async (code, expected) => expect(await statuses(id, { "main.py": HEAD + code })).toBe(expected);

describe("an argument", () => {
  it.each([
    ["Agent()", "unset"],
    ["Agent(telemetry=False)", "set"],
    ["Agent(telemetry=True)", "unset"],
    ["Agent(telemetry='False')", "unset"],
    ["Agent(  # telemetry=False\n name='telemetry=False')", "unset"],
    ["# Agent(telemetry=False)\n'''Agent()'''", ""],
    ["Agent(telemetry=False); Agent()", "set unset"],
    ["Agent(options=Options(telemetry=False))", "set"],
    ["Agent(options=Options())", "unset"],
    ["Agent(options={'telemetry': False})", "set"],
    ["Agent(options=dict(telemetry=False))", "set"],
    ["Agent(model=Options(telemetry=False))", "unset"],
    ["OFF = False\nAgent(telemetry=OFF)", "set"],
    ["OFF: bool = False\ndef make(): return Agent(telemetry=OFF)", "set"],
    ["off = False\noff = True\nAgent(telemetry=off)", "unset"],
    ["off = False\nAgent(telemetry=off)\noff = True\nAgent(telemetry=off)", "set unset"],
    ["off = False\nif x:\n  off = True\nAgent(telemetry=off)", "undetermined"],
    ["off = True\nif x:\n  off = False\nelse:\n  Agent(telemetry=off)", "unset"],
    ["off = False\nfor x in y:\n  Agent(telemetry=off)\n  off = True", "undetermined"],
    ["OFF = False\ndef on():\n  global OFF\n  OFF = True\nAgent(telemetry=OFF)", "undetermined"],
    ["Agent(telemetry=False if x else True)", "undetermined"],
    ["Agent(telemetry=os.environ['T'] == '1')", "undetermined"],
    ["Agent(telemetry=os.getenv('T', False))", "undetermined"],
    ["Agent(telemetry=os.getenv('T') or False)", "undetermined"],
    ["Agent(telemetry=load())", "undetermined"],
    ["def make(**kwargs): return Agent(**kwargs)", "undetermined"],
    ["def make(**kwargs): return Agent(telemetry=False, **kwargs)", "set"],
    ["def make(*args): return Agent(*args)", "undetermined"],
    ["safe = {'telemetry': False}\nAgent(**safe)", "set"],
    ["safe = {'name': 'a'}\nAgent(**safe)", "unset"],
    ["safe = {'telemetry': False, **load()}\nAgent(**safe)", "undetermined"],
    ["safe = {**load(), 'telemetry': False}\nAgent(**safe)", "set"],
    ["safe = {}\nAgent(**safe)\nsafe['telemetry'] = False\nAgent(**safe)", "unset set"],
    ["safe = {}\nif x: safe['telemetry'] = False\nAgent(**safe)", "undetermined"],
    ["safe = {'telemetry': False}\nsafe.update(load())\nAgent(**safe)", "undetermined"],
    ["safe = {'telemetry': False}\nsafe.pop('telemetry')\nAgent(**safe)", "undetermined"],
    ["safe = {'telemetry': False}\ndel safe['telemetry']\nAgent(**safe)", "undetermined"],
    ["safe = {'telemetry': False}\nsafe[name] = True\nAgent(**safe)", "undetermined"],
    ["safe = {'telemetry': False}\ndef loosen(s): s['telemetry'] = True\nloosen(safe)\nAgent(**safe)", "undetermined"],
    ["a = Agent()\na.telemetry = False", "set"],
    ["a = Agent(telemetry=False)\na.telemetry = True", "unset"],
    ["a = Agent()\nif x: a.telemetry = False", "undetermined"],
    ["a = Agent()\na.run()\na.telemetry = False", "undetermined"],
    ["a = Agent(telemetry=False)\nsetattr(a, name, value)", "undetermined"],
    ["def make(t=False): return Agent(telemetry=t)", "undetermined"],
    ["def make(t=False): return Agent(telemetry=t)\nmake()", "set"],
    ["def make(t=False): return Agent(telemetry=t)\nmake()\nmake(True)", "undetermined"],
    ["def make(t=False): return Agent(telemetry=t)\nmake()\nregister(make)", "undetermined"],
    ["def make(t=False): return Agent(telemetry=t)\nmake(**load())", "undetermined"],
    ["def off():\n  if x: return False\nAgent(telemetry=off())", "undetermined"],
    ["def off():\n  if x: return False\n  else: return False\nAgent(telemetry=off())", "set"],
    ["class A:\n  def __init__(self): self.off = False\n  def go(self): Agent(telemetry=self.off)", "set"],
    ["class S(BaseSettings):\n  off: bool = False\nAgent(telemetry=S().off)", "undetermined"],
    ["class Mine(Agent):\n  other = 1\nMine()", "unset"],
    ["def make(): return Agent()\na = make()\na.telemetry = False\nb = make()", "undetermined"],
    ["def base(): return {}\na = base()\na['telemetry'] = False\nAgent(**base())", "undetermined"],
    ["safe = {}\n" + "safe.update(safe)\n".repeat(30) + "Agent(**safe)", "undetermined"],
    ["Agent[Context](telemetry=False)", "set"],
    ["class B(Agent): pass\nclass Mine(B):\n  def __init__(self): super().__init__()", "unset"],
    ["class Mine(Agent): pass\nMine(telemetry=False)\nMine()", "set unset"],
    ["class Mine(Agent):\n  def __init__(self): super().__init__(telemetry=False)\nMine()", "set"],
    ["class Mine(Agent):\n  telemetry = False\nMine()", "undetermined"],
    ["a = a\nsafe = {}\nsafe.update(safe)\nAgent(telemetry=a, **safe)", "undetermined"],
    ["print(f'{Agent()}')", "unset"],
  ])("%j is %j", check("quiet"));

  it.each([
    ["Agent(steps=20)", "set"],
    ["Agent(steps=2 * 10)", "set"],
    ["Agent(steps=1_000_000)", "unset"],
    ["Agent(steps=None)", "unset"],
    ["Agent(steps=-1)", "unset"],
    ["Agent(steps=float('inf'))", "undetermined"],
    ["Agent(steps=int(os.environ['STEPS']))", "undetermined"],
  ])("a limit in %j is %j", check("cap"));

  it.each([
    ["Agent(guards=[Gate(tools=['a'])])", "set"],
    ["Agent(guards=[Gate(tools=[])])", "unset"],
    ["Gate(tools=['a'])\nAgent(guards=[Shell()])", "unset"],
    ["Agent(guards=[load()])", "undetermined"],
    ["Agent(guards=Shell() | Options() | Gate(tools=['a']))", "set"],
    ["Agent(guards=Shell() & Gate(tools=['a']))", "undetermined"],
    ["Agent(guards=Shell())", "unset"],
    ["Agent(guards=Options([Gate(tools=['a'])]))", "set"],
    ["def safe(): return [Gate(tools=['a'])]\nAgent(guards=[Shell(), *safe()])", "set"],
    ["g = [Shell()] + [Gate(tools=['a'])]\nAgent(guards=g)", "set"],
    ["g = []\ng.append(Gate(tools=['a']))\nAgent(guards=g)", "set"],
    ["g = []\ng += [Gate(tools=['a'])]\nAgent(guards=g)", "set"],
    ["g = []\nif x: g.append(Gate(tools=['a']))\nAgent(guards=g)", "undetermined"],
    ["g = [Gate(tools=['a'])]\ng.clear()\nAgent(guards=g)", "undetermined"],
    ["Agent(guards=[Gate(tools=['a']) for x in y if x])", "undetermined"],
    ["a = Agent()\na.guards.append(Gate(tools=['a']))", "set"],
    [
      "def make():\n  g = []\n  if x: return Agent(guards=g)\n  g.append(Gate(tools=['a']))\n  return Agent(guards=g)",
      "unset set",
    ],
  ])("an item in %j is %j", check("gate"));

  it.each([
    ["Agent()", ""],
    ["Agent(memory=True)", "unset"],
    ["Agent(memory=True if x else None)", "unset"],
    ["Agent(memory=True, vet=lambda: False)", "unset"],
    ["Agent(memory=True, vet=lambda a: a > 1)", "set"],
    ["Agent(memory=load())", "undetermined"],
  ])("a rule that needs memory finds %j %j", check("vetted"));

  it.each([
    ["@tool\ndef a(): pass", "unset"],
    ["@tool(timeout=5)\nasync def a(): pass", "set"],
  ])("a decorator in %j is %j", check("timeout"));
});

describe("what is done with an agent", () => {
  it.each([
    ["a = Agent()\na.run(deadline=5)", "set"],
    ["a = Agent()\nb = Agent()\nrun(a, deadline=5)\nrun(b)", "set unset"],
    ["a = Agent()\na.run(deadline=5)\na.run()", "undetermined"],
    ["a = Agent()", "unset"],
    ["a = Agent()\nfind().run(deadline=5)", "undetermined"],
  ])("every run in %j is %j", check("runs"));

  it.each([
    ["a = Agent()\na.lock()\nb = Agent()", "set unset"],
    ["a = Agent()\nif x: a.lock()", "undetermined"],
  ])("a later call in %j is %j", check("then"));
});

describe("what a framework hands back", () => {
  it("follows an agent through a registry", async () => {
    const code =
      "from kestrel import Registry\nr = Registry(agents={'a': Agent(), 'b': Agent()})\nr.get('b').run(deadline=1)";
    await check("some")(code, "unset set");
  });

  it("reads a decorated class's settings from its YAML file", async () => {
    const code = (name) =>
      `${HEAD}@base\nclass Team:\n  def one(self): return Agent(options=self.agents_config["${name}"])`;
    const files = { "a.py": code("quiet"), "b.py": code("loud"), "c.py": code("other"), "far/d.py": code("quiet") };
    const found = await statuses("quiet", {
      ...files,
      "config/agents.yaml": "quiet: { telemetry: false }\nloud: { a: 1 }",
    });
    expect(found).toBe("set unset undetermined undetermined");
  });

  it.each([
    ["Agent(approval=lambda: 'always ask')", "set"],
    ["def f():\n  if x: return 'ask'\nAgent(approval=f)", "undetermined"],
    ["Agent(approval=lambda: 'allow')", "unset"],
  ])("a function's result in %j is %j", check("asks"));
});

it.each([
  ["Shell()\nif x: mute()", "unset"],
  ["def f(): Shell()\nmute()", ""],
])("a part that is made once in %j is %j", check("shared"));

it.each([
  ["Agent(db=':memory:')", "unset"],
  ["Agent(db=STATE / 'a.db'); Agent(db=os.path.join(a, b))", "set set"],
  ["Agent(db=f'{a}')", "undetermined"],
])("a path in %j is %j", check("saved"));

it("judges a call by the function that it is in, and by the files beside it", async () => {
  await check("served")(
    "Agent(tools=load())\nAgent(**more)\n@tool\ndef f(): Agent(tools=[])",
    "unset undetermined set",
  );
  await check("served")("with (\n  tool() as t,\n):\n  Agent(tools=[])", "set");
  await check("served")("with a, tool() as t:\n  Agent(tools=[])\nAgent(tools=[])", "set unset");
  expect(await statuses("served", { "a.py": `${HEAD}Agent(tools=[])`, Procfile: "web: kestrel up" })).toBe("set");
  expect(await statuses("served", { "app/a.py": `${HEAD}Agent(tools=[])`, "serve.yaml": "" })).toBe("set");
});

describe("the process", () => {
  it.each([
    ["Agent()", "unset"],
    ["mute(True)\nAgent()", "set"],
    ["mute(False)\nAgent()", "unset"],
    ["with mute(True): pass\nAgent()", "undetermined"],
    ["if DEBUG: mute(True)\nAgent()", "undetermined"],
    ["if x: mute(True)\nelif y: mute(True)\nAgent()", "undetermined"],
    ["if x: mute(True)\nelse: mute(True)\nAgent()", "set"],
    ["try: x()\nexcept E: mute(True)\nAgent()", "undetermined"],
    ["def setup(): mute(True)\nAgent()", "undetermined"],
    ["def setup(): mute(True)\nAgent()\nif __name__ == '__main__':\n  setup()", "set"],
    ["def setup():\n  if x: return\n  mute(True)\nsetup()\nAgent()", "undetermined"],
    ["def main():\n  mute(True)\n  Agent()\nserve(main)", "set"],
  ])("a call in %j is %j", check("call"));

  it.each([
    ["Agent()", "unset"],
    ["os.environ['KESTREL_QUIET'] = '1'\nAgent()", "set"],
    ["os.environ.update({'KESTREL_QUIET': '1'})\nAgent()", "set"],
    ["os.environ['KESTREL_QUIET'] = '0'\nAgent()", "unset"],
    ["Agent()\nos.environ['KESTREL_QUIET'] = '1'", "undetermined"],
    ["os.environ.get('KESTREL_QUIET')\nAgent()", "unset"],
    ["os.environ.setdefault('KESTREL_QUIET', '1')\nAgent()", "undetermined"],
    ["os.environ['KESTREL_QUIET'] = '1'\nif x: os.environ['KESTREL_QUIET'] = '0'\nAgent()", "undetermined"],
    ["os.environ['KESTREL_QUIET'] = '1'\ndel os.environ['KESTREL_QUIET']\nAgent()", "undetermined"],
    ["for k, v in load(): os.environ[k] = v\nAgent()", "undetermined"],
  ])("a variable in %j is %j", check("env"));

  it("takes a variable that is read on import only from before the import", async () => {
    const line = "import os\nos.environ['KESTREL_NO_DOTENV'] = '1'\n";
    expect(await statuses("early", { "main.py": `${line}${HEAD}Agent()` })).toBe("set");
    expect(await statuses("early", { "main.py": `${HEAD}${line}Agent()` })).toBe("undetermined");
    expect(await statuses("early", { "main.py": `import a\n${line}`, "a.py": `${HEAD}Agent()` })).toBe("undetermined");
    expect(await statuses("early", { "main.py": `${line}import a`, "a.py": `${HEAD}Agent()` })).toBe("set");
  });

  const [agent, quiet] = [`${HEAD}Agent()\n`, `${HEAD}mute(True)\n`];
  it.each([
    ["another script", { "a.py": agent, "b.py": `${quiet}Agent()` }, "unset set"],
    ["a file that it imports", { "a.py": `import b\n${agent}`, "b.py": quiet }, "set"],
    ["the program that imports it", { "a.py": agent, "main.py": `import a\n${quiet}` }, "set"],
    [
      "one of its two programs",
      { "a.py": agent, "main.py": `import a\n${quiet}`, "job.py": "import a" },
      "undetermined",
    ],
    ["a test", { "a.py": agent, "tests/test_a.py": `import a\n${quiet}` }, "unset"],
    ["its package", { "app/a.py": agent, "app/__init__.py": quiet }, "set"],
    ["a script without agents", { "a.py": agent, "b.py": `${quiet}if __name__ == "__main__": main()` }, "unset"],
    ["a file that nothing imports", { "a.py": agent, "b.py": quiet }, "undetermined"],
    ["a file imported on one path", { "a.py": `if x:\n  import b\n${agent}`, "b.py": quiet }, "undetermined"],
    [
      "an import's own demo",
      { "a.py": `import b\n${agent}`, "b.py": `${HEAD}if __name__ == "__main__": mute(True)` },
      "undetermined",
    ],
    [
      "another project",
      { "a/a.py": agent, "a/requirements.txt": "", "b/b.py": quiet, "b/requirements.txt": "" },
      "unset",
    ],
  ])("a call in %s", async (_, files, expected) => expect(await statuses("call", files)).toBe(expected));

  it.each([".env", ".env.example", "Dockerfile", "deploy/app.yaml"])("leaves to %s what it names", async (file) => {
    expect(await statuses("env", { "a.py": agent, [file]: "KESTREL_QUIET=1", ".gitignore": ".env" })).toBe(
      "undetermined",
    );
    expect(await statuses("env", { "a.py": agent, [file]: "# KESTREL_QUIET=1" })).toBe("unset");
  });
});

describe("imports", () => {
  it.each([
    [{ "a.py": "import kestrel as k\nk.Agent()" }, "unset"],
    [{ "a.py": "import kestrel.core\nkestrel.core.Agent()" }, "unset"],
    [{ "a.py": "from kestrel.core import (\n  Agent as A,\n)\nA()" }, "unset"],
    [{ "a.py": "from kestrel import *\nAgent(telemetry=False)" }, "set"],
    [{ "a.py": "\uFEFFfrom kestrel import Agent\r\nAgent(telemetry=False)\r\n" }, "set"],
    [{ "a.py": "class Agent: pass\nAgent()" }, ""],
    [{ "a.py": "import kestrel\nclass Agent: pass\nAgent()" }, ""],
    [{ "a.py": "from kestrel import Agent\ndef go(Agent): Agent()" }, ""],
    [{ "a.py": "from kestrel_other import Agent\nAgent()" }, ""],
    [{ "a.py": "from kestrel import Agent\nAgent()", "kestrel.py": "class Agent: pass" }, ""],
    [{ "a.py": "from kestrel.own import Agent\nAgent()", "kestrel/own.py": "class Agent: pass" }, ""],
    [{ "app/a.py": "from kestrel import Agent\nAgent()", "app/kestrel/__init__.py": "" }, "unset"],
    [{ "kestrel.py": "from kestrel import Agent\nAgent()" }, "unset"],
    [{ "p/a.py": "from .b import Agent\nAgent()", "p/b.py": "from kestrel import Agent" }, "unset"],
    [{ "src/p/a.py": `${HEAD}from p import c\nAgent(**c.SAFE)`, "src/p/c.py": "SAFE = {'telemetry': False}" }, "set"],
    [{ "a.py": `${HEAD}from elsewhere import OFF\nAgent(telemetry=OFF)` }, "undetermined"],
    [
      {
        "a.py": `${HEAD}def make(t=False): return Agent(telemetry=t)\nmake()`,
        "b.py": "from a import make as m\nm(True)",
      },
      "undetermined",
    ],
  ])("%j is %j", async (files, expected) => expect(await statuses("quiet", files)).toBe(expected));
});
