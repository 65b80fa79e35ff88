import { expect, test } from "vitest";
import { survey } from ".";
import { ACME, BOT, packageJson, pyproject, SLIM, uvLock, uvPackage } from "./versions.fixture";

const FRAMEWORKS = [
  { slug: "graph", packages: ["pkg:pypi/graph"] },
  { slug: "acme", packages: [ACME, SLIM] },
  { slug: "bot", packages: [BOT] },
];

function surveyed(files: Record<string, string>) {
  return survey(
    Object.entries(files).map(([name, source]) => ({ name, content: new Blob([source]) })),
    FRAMEWORKS,
  );
}

async function seen(files: Record<string, string>) {
  const { sightings } = await surveyed(files);
  return sightings.map(({ framework, direct, versions, why }) => [framework.slug, direct, versions, why]);
}

const CLASSIC = 'bot@^1:\n  version "1.2.3"\n';

test.each([
  ["a requirement", "acme-slim==1.2.3"],
  ["uv.lock", uvLock(uvPackage("acme-agents", "1.2.3"))],
  ["poetry.lock", '[[package]]\nname = "acme-agents"\nversion = "1.2.3"\n[metadata]'],
  ["pyproject.toml", pyproject("acme-agents==1.2.3")],
  ["package.json", packageJson({ bot: "1.2.3" })],
  ["package-lock.json", '{ "lockfileVersion": 3, "packages": { "node_modules/bot": { "version": "1.2.3" } } }'],
  ["pnpm-lock.yaml", "lockfileVersion: '9.0'\npackages:\n  bot@1.2.3: {}"],
  ["Yarn's classic lock", CLASSIC],
  ["Yarn's lock", '__metadata:\n  version: 8\n"bot@npm:^1":\n  version: 1.2.3\n  resolution: "bot@npm:1.2.3"'],
])("tells %s without its name", async (_, source) => {
  expect((await surveyed({ pasted: source })).sightings).toMatchObject([{ versions: ["1.2.3"], why: null }]);
});

test("an excerpt of uv's lock keeps its source", async () => {
  expect(await seen({ pasted: uvPackage("acme-agents", "1.2.3", 'editable = "."') })).toEqual([
    ["acme", false, [], "pasted takes it from a local folder, not from a release."],
  ]);
});

test.each([
  [
    "uv.lock",
    uvLock(
      uvPackage("graph", "2.0.0"),
      uvPackage("acme-agents", "1.2.3"),
      uvPackage("app", "0.1.0", 'virtual = "."', 'dependencies = [{ name = "acme-agents" }]'),
    ),
  ],
  [
    "requirements.txt",
    "graph==2.0.0\n    # via acme-agents\nacme-agents==1.2.3\n    # via\n    #   -r requirements.in\n    #   other",
  ],
])("what %s says the project asks for comes first", async (name, source) => {
  expect(await seen({ [name]: source })).toEqual([
    ["acme", true, ["1.2.3"], null],
    ["graph", false, ["2.0.0"], null],
  ]);
});

test("a package.json picks its copy from a lock that does not tell", async () => {
  const lock = `${CLASSIC}\nbot@^2:\n  version "2.0.0"\n`;
  expect(await seen({ "yarn.lock": lock })).toEqual([
    ["bot", false, ["1.2.3", "2.0.0"], "yarn.lock gives several versions, 1.2.3 and 2.0.0."],
  ]);
  expect(await seen({ "yarn.lock": lock, "package.json": packageJson({ bot: "^2" }) })).toEqual([
    ["bot", true, ["2.0.0"], null],
  ]);
});

test("an alias's pin does not hide a range", async () => {
  expect(await seen({ "package.json": packageJson({ bot: "^4", bot5: "npm:bot@5.0.0" }) })).toEqual([
    ["bot", true, ["5.0.0"], "package.json gives only a range, ^4."],
  ]);
});

test("a file that cannot be read is named, and the rest go on", async () => {
  const files = {
    "notes.md": "# Notes\nWe use a framework.",
    "cut.json": '{ "dependencies": {',
    empty: " ",
    "yarn.lock": CLASSIC,
  };
  const { refusals, read, sightings } = await surveyed(files);
  expect(refusals.map(({ name }) => name)).toEqual(["notes.md", "cut.json", "empty"]);
  expect([read, sightings.length]).toEqual([["yarn.lock"], 1]);
});
