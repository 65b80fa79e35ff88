import { describe, expect, test } from "vitest";
import { pinFor } from ".";
import { ACME, answer, pyproject, read, uvLock, uvPackage } from "./versions.fixture";

const GIT = "takes it from a git repository, not from a release.";
const LOCAL = "takes it from a local folder, not from a release.";

describe("requirements", () => {
  test.each([
    ["Acme_Agents[tools, web] == 1.2.3  # why", "1.2.3"],
    ["acme.agents===1.2.3", "1.2.3"],
    ["acme-agents (==2.0.0rc1)", "2.0.0rc1"],
    ['acme-agents==1.2.3 ; sys.platform != "win32" \\\n  --hash=sha256:aa \\\n  --hash=sha256:bb\nother==2', "1.2.3"],
    ["acme-agents\\\n==1.2.3", "1.2.3"],
    ["# a comment \\\nacme-agents==1.2.3", "1.2.3"],
    ["-i https://example.org/simple\n-e .\n./vendor/x\nacme-agents-tools==9\nacme-agents>=1,==1.2.3", "1.2.3"],
    ["acme-slim==1.4.0", "1.4.0"],
    ["acme-agents==1.*", "requirements.txt gives only a range, ==1.*."],
    ["acme-agents ~= 1.2, != 1.3", "requirements.txt gives only a range, ~=1.2,!=1.3."],
    ["acme-agents", "requirements.txt names it without a version."],
    ["# acme-agents==1.2.3", "No lockfile or manifest names it."],
    ["acme-agents @ git+https://${TOKEN}@example.org/a.git@v1.2.3", `requirements.txt ${GIT}`],
    ["-e git+https://example.org/a.git#egg=acme_agents", `requirements.txt ${GIT}`],
    ["acme_agents-1.2.3-py3-none-any.whl", `requirements.txt ${LOCAL}`],
    [
      'acme-agents==1.0.0; python_version < "3.11"\nacme-agents==2.0.0; python_version >= "3.11"',
      "requirements.txt gives several versions, 1.0.0 and 2.0.0.",
    ],
    [
      'acme-agents==1.0.0; python_version < "3.11"\nacme-agents>=1; python_version >= "3.11"',
      "requirements.txt pins 1.0.0 only under a marker, an extra or a group.",
    ],
  ])("%j", async (source, expected) => {
    expect(await answer({ "requirements.txt": source })).toBe(expected);
  });

  test("follows -r and -c, also in a circle, and leaves alone constraints that nothing names", async () => {
    const files = {
      "requirements/base.txt": "acme-agents>=1\n-r ../app/requirements.txt",
      "constraints.txt": "acme-agents==1.5.0",
    };
    const app = "-r ../requirements/base.txt\n--constraint=../constraints.txt";
    expect(await answer({ ...files, "app/requirements.txt": app }, "app/src")).toBe("1.5.0");
    expect(await answer(files)).toBe("requirements/base.txt gives only a range, >=1.");
  });

  test.each([
    ["acme-agents==1.3", "requirements.txt gives 1.2.0, but requirements-dev.txt gives 1.3."],
    ["acme-agents>=2", "requirements.txt gives 1.2.0, but requirements-dev.txt does not allow that version."],
    ["acme-agents~=1.1.0", "requirements.txt gives 1.2.0, but requirements-dev.txt does not allow that version."],
    ["acme-agents==1.2", "1.2.0"],
    ["acme-agents==1.*,~=1.1,<2", "1.2.0"],
  ])("beside a second file with %s", async (second, expected) => {
    expect(await answer({ "requirements.txt": "acme-agents==1.2.0", "requirements-dev.txt": second })).toBe(expected);
  });
});

describe("pyproject.toml", () => {
  test.each([
    [pyproject("acme-agents[tools]>=0.100"), "pyproject.toml gives only a range, >=0.100."],
    ['[project.optional-dependencies]\nai = ["acme-agents==1.2.3"]', "1.2.3"],
    ['[dependency-groups]\nai = [{ include-group = "x" }, "acme-agents==1.2.3"]', "1.2.3"],
    [
      `${pyproject("acme-agents>=1")}[dependency-groups]\noldest = ["acme-agents==1.0.0"]`,
      "pyproject.toml pins 1.0.0 only under a marker, an extra or a group.",
    ],
    [
      `${pyproject("acme-agents==1.2.3")}[tool.uv.sources]\nacme-agents = { workspace = true }`,
      `pyproject.toml ${LOCAL}`,
    ],
    [`${pyproject("acme-agents==1.2.3")}[tool.uv.sources]\nacme-agents = { index = "ours" }`, "1.2.3"],
    ['[tool.poetry.dependencies]\nAcme_Agents = "1.2.3"', "1.2.3"],
    ['[tool.poetry.dependencies]\nacme-agents = "^1.2.3"', "pyproject.toml gives only a range, ^1.2.3."],
    ['[tool.poetry.dependencies]\nacme-agents = "1.2.*"', "pyproject.toml gives only a range, 1.2.*."],
    ['[tool.poetry.group.ai.dependencies]\nacme-agents = { version = "==1.2.3", extras = ["x"] }', "1.2.3"],
    ['[tool.poetry.dependencies]\nacme-agents = { git = "https://example.org/a.git" }', `pyproject.toml ${GIT}`],
    [
      '[tool.poetry.dependencies]\nacme-agents = [{ version = "1.0.0", python = "<3.11" }, { version = "2.0.0", python = ">=3.11" }]',
      "pyproject.toml gives several versions, 1.0.0 and 2.0.0.",
    ],
  ])("%j", async (source, expected) => {
    expect(await answer({ "pyproject.toml": source })).toBe(expected);
  });
});

describe("locks", () => {
  const lock = uvLock(uvPackage("acme-agents", "1.2.3"));

  test("a lock beats a range, and says where it stands", async () => {
    const manifests = await read({ "app/pyproject.toml": pyproject("acme-agents>=1"), "app/uv.lock": lock });
    expect(pinFor(manifests, "app/src/deep", [ACME])).toEqual({ version: "1.2.3", path: "app/uv.lock", why: null });
    expect(pinFor(manifests, "application", [ACME]).path).toBeNull();
  });

  test("a lock that differs from a pin beside it gives no version", async () => {
    expect(await answer({ "pyproject.toml": pyproject("acme-agents==1.3.0"), "uv.lock": lock })).toBe(
      "uv.lock gives 1.2.3, but pyproject.toml gives 1.3.0.",
    );
  });

  test("a project under a lock that it is no member of does not take its version", async () => {
    const files = {
      "uv.lock": lock,
      "demo/pyproject.toml": pyproject("acme-agents>=1"),
      "tools/pyproject.toml": pyproject(),
    };
    expect(await answer(files, "demo")).toBe("demo/pyproject.toml gives only a range, >=1.");
    expect(await answer(files, "tools")).toBe("1.2.3");
  });

  test("members of a workspace each get their own version", async () => {
    const member = (name: string, version: string) =>
      uvPackage(
        name,
        "0.1.0",
        `editable = "apps/${name}"`,
        `dependencies = [{ name = "acme-agents", version = "${version}" }]`,
      );
    const files = {
      "uv.lock": uvLock(
        uvPackage("acme-agents", "1.0.0"),
        uvPackage("acme-agents", "2.0.0b1"),
        member("old", "1.0.0"),
        member("new", "2.0.0b1"),
      ),
      "apps/new/pyproject.toml": pyproject("acme-agents>=2.0.0b1"),
    };
    expect(await answer(files, "apps/old/src")).toBe("1.0.0");
    expect(await answer(files, "apps/new")).toBe("2.0.0b1");
    expect(await answer(files, "scripts")).toBe("uv.lock gives several versions, 1.0.0 and 2.0.0b1.");
  });

  test("the framework's own package comes before one that is released with it", async () => {
    expect(
      await answer({ "uv.lock": uvLock(uvPackage("acme-slim", "1.0.0"), uvPackage("acme-agents", "1.0.1")) }),
    ).toBe("1.0.1");
  });

  test("an editable copy is not a release", async () => {
    expect(await answer({ "uv.lock": uvLock(uvPackage("acme-agents", "1.2.3", 'editable = "."')) })).toBe(
      `uv.lock ${LOCAL}`,
    );
  });

  test.each([
    ["", "1.2.3"],
    ['[package.source]\ntype = "legacy"\nurl = "https://example.org/simple"', "1.2.3"],
    ['[package.source]\ntype = "git"\nurl = "https://example.org/a.git"', `poetry.lock ${GIT}`],
  ])("poetry.lock with the source %j", async (source, expected) => {
    const poetry = `[[package]]\nname = "Acme_Agents"\nversion = "1.2.3"\n${source}\n[metadata]\nlock-version = "2.1"`;
    expect(await answer({ "poetry.lock": poetry })).toBe(expected);
  });
});
