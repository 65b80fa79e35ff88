import { describe, expect, test } from "vitest";
import { aliasesFor } from ".";
import { answer, BOT, packageJson, read, SCOPED } from "./versions.fixture";

const LOCAL = "takes it from a local folder, not from a release.";

test.each([
  ["4.1.0", "4.1.0"],
  ["=v5.0.0-beta.2", "5.0.0-beta.2"],
  ["npm:bot@4.1.0", "4.1.0"],
  ["^4.1.0", "package.json gives only a range, ^4.1.0."],
  ["4.1", "package.json gives only a range, 4.1."],
  ["*", "package.json names it without a version."],
  ["latest", "package.json gives a tag, not a version."],
  ["catalog:", "package.json leaves the version to the workspace's catalog."],
  ["workspace:*", `package.json ${LOCAL}`],
  ["acme/bot#v4.1.0", "package.json takes it from a git repository, not from a release."],
  ["https://user:secret@example.org/bot.tgz", "package.json takes it from a URL, not from a release."],
  ["npm:other@4.1.0", "No lockfile or manifest names it."],
])("package.json with %s", async (specifier, expected) => {
  const files = { "package.json": packageJson({ bot: specifier }) };
  expect(await answer(files, "src", [BOT])).toBe(expected);
  expect(JSON.stringify(await read(files))).not.toContain("secret");
});

const WORKSPACE = {
  "package.json": packageJson({}, { workspaces: ["apps/*", "libs/**", "!apps/apart"] }),
  "apps/old/package.json": packageJson({ bot: "^3.0.0", bot5: "npm:bot@^5.0.0-beta.1" }),
  "apps/new/package.json": packageJson({ bot: "^4.0.0", "@acme/core": "workspace:*" }),
  "apps/apart/package.json": packageJson({ bot: "^4.0.0" }),
};

const pnpm = (
  version: string,
  dependency: (specifier: string, reference: string) => string,
  peer: string,
  alias: string,
) => `
lockfileVersion: ${version}
importers:
  .: {}
  apps/old:
    dependencies:
      bot: ${dependency("^3.0.0", `3.4.0${peer}`)}
      bot5: ${dependency("npm:bot@^5.0.0-beta.1", alias + peer)}
  apps/new:
    devDependencies:
      bot: ${dependency("^4.0.0", "4.1.0")}
      '@acme/core': ${dependency("workspace:*", "link:../../libs/core")}
`;
const inline = (specifier: string, version: string) => JSON.stringify({ specifier, version });

const berry = (protocol: string) => `__metadata:
  version: 8

"@acme/core@workspace:*, @acme/core@workspace:libs/core":
  version: 0.0.0-use.local
  resolution: "@acme/core@workspace:libs/core"

"bot5@npm:bot@^5.0.0-beta.1":
  version: 5.0.0-beta.2
  resolution: "bot@npm:5.0.0-beta.2"

"bot@npm:^3.0.0, bot@npm:^3.2.0":
  version: 3.4.0
  resolution: "bot@npm:3.4.0"

"bot@npm:^4.0.0":
  version: 4.1.0
  resolution: "bot@npm:4.1.0"

"new@workspace:apps/new":
  version: 0.0.0-use.local
  resolution: "new@workspace:apps/new"
  dependencies:
    "@acme/core": "workspace:*"
    bot: "${protocol}^4.0.0"

"old@workspace:apps/old":
  version: 0.0.0-use.local
  resolution: "old@workspace:apps/old"
  dependencies:
    bot: "${protocol}^3.0.0"
    bot5: "npm:bot@^5.0.0-beta.1"
`;

const CLASSIC = `# yarn lockfile v1

"bot5@npm:bot@^5.0.0-beta.1":
  version "5.0.0-beta.2"

bot@^3.0.0, bot@^3.2.0:
  version "3.4.0"
  resolved "https://example.org/bot-3.4.0.tgz#aa"

bot@^4.0.0:
  version "4.1.0"
  dependencies:
    zod "^3"
`;

const PACKAGE_LOCK = JSON.stringify({
  lockfileVersion: 3,
  packages: {
    "": {},
    "apps/old": { dependencies: { bot: "^3.0.0" } },
    "apps/new": { dependencies: { bot: "^4.0.0" } },
    "apps/old/node_modules/bot": { version: "3.4.0" },
    "node_modules/@acme/core": { link: true, resolved: "libs/core" },
    "node_modules/bot": { version: "4.1.0", resolved: "https://example.org/bot-4.1.0.tgz" },
    "node_modules/bot5": { name: "bot", version: "5.0.0-beta.2" },
    "node_modules/other/node_modules/bot": { version: "2.0.0" },
  },
});

describe.each([
  ["npm", "package-lock.json", PACKAGE_LOCK],
  ["pnpm 5", "pnpm-lock.yaml", pnpm("5.4", (_, reference) => reference, "_zod@3.0.0", "/bot/5.0.0-beta.2")],
  ["pnpm 6", "pnpm-lock.yaml", pnpm("'6.0'", inline, "(zod@3.0.0)", "/bot@5.0.0-beta.2")],
  [
    "pnpm 9, after a document for pnpm itself",
    "pnpm-lock.yaml",
    `---\nlockfileVersion: '9.0'\nimporters:\n  .: {}\n---${pnpm("'9.0'", inline, "(@a/b@1.0.0(zod@3.0.0))", "bot@5.0.0-beta.2")}`,
  ],
  ["Yarn 1", "yarn.lock", CLASSIC],
  ["Yarn 3", "yarn.lock", berry("")],
  ["Yarn 4", "yarn.lock", berry("npm:")],
])("a workspace of %s", (_, path, lock) => {
  const files = { ...WORKSPACE, [path]: lock };

  test("gives each member its own version", async () => {
    expect(await answer(files, "apps/old/src", [BOT])).toBe("3.4.0");
    expect(await answer(files, "apps/new", [BOT], "bot")).toBe("4.1.0");
    expect(await answer(files, "apps/new", [SCOPED])).toContain(LOCAL);
  });

  test("does not speak for a project that is no member", async () => {
    expect(await answer(files, "apps/apart", [BOT])).toBe("apps/apart/package.json gives only a range, ^4.0.0.");
  });

  test("follows an alias", async () => {
    expect(await answer(files, "apps/old", [BOT], "bot5")).toBe("5.0.0-beta.2");
    expect(aliasesFor(await read(files), "apps/old/src")).toEqual(new Map([["bot5", "bot"]]));
  });
});

test("format 1 of npm's lock gives the copy at the top", async () => {
  const dependencies = {
    other: { version: "1.0.0", dependencies: { bot: { version: "2.0.0" } } },
    bot: { version: "4.1.0" },
    bot5: { version: "npm:bot@5.0.0" },
  };
  const files = { "npm-shrinkwrap.json": JSON.stringify({ lockfileVersion: 1, dependencies }) };
  expect(await answer(files, "", [BOT])).toBe("4.1.0");
  expect(await answer(files, "", [BOT], "bot5")).toBe("5.0.0");
});

test.each(["/@acme/core/1.2.0_zod@3.0.0", "/@acme/core@1.2.0(zod@3.0.0)", "@acme/core@1.2.0"])(
  "pnpm's key %s gives the version of a package that another brings",
  async (key) => {
    expect(await answer({ "pnpm-lock.yaml": `lockfileVersion: 6\npackages:\n  '${key}': {}` }, "", [SCOPED])).toBe(
      "1.2.0",
    );
  },
);

test("a lock that differs from a pin beside it gives no version", async () => {
  const files = { "package.json": packageJson({ bot: "4.2.0" }), "package-lock.json": PACKAGE_LOCK };
  expect(await answer(files, "", [BOT])).toBe("package-lock.json gives 4.1.0, but package.json gives 4.2.0.");
});

test("the nearest project decides what a name stands for", async () => {
  const manifests = await read({
    "package.json": packageJson({ bot: "npm:other@1" }),
    "app/package.json": packageJson({ bot: "^4" }),
  });
  expect(aliasesFor(manifests, "src")).toEqual(new Map([["bot", "other"]]));
  expect(aliasesFor(manifests, "app").size).toBe(0);
});
