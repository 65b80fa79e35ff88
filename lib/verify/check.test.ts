import { execFileSync } from "node:child_process";
import { symlinkSync } from "node:fs";
import { afterEach, expect, test, vi } from "vitest";
import { read } from "../../testing/assessments";
import { folderWith, writeFiles } from "../../testing/cli";
import { checkAssessment } from "./check";
import { Clone } from "./clone";
import { releaseFolder } from "./download";
import { driftOfAssessment } from "./drift";
import { isCloneOf } from "./origin";
import { folderTree } from "./release";
import { search } from "./search";

afterEach(() => vi.unstubAllEnvs());

const SIX = "one\ntwo\nbudget 100\nfour\nfive\nsix\n";

function repository(files, links = {}, prepare?) {
  const folder = folderWith(files);
  const git = (...args) =>
    execFileSync(
      "git",
      ["-c", "user.name=Test", "-c", "user.email=test@example.org", "-c", "commit.gpgsign=false", ...args],
      { cwd: folder, encoding: "utf8", stdio: "pipe" },
    ).trim();
  for (const [link, target] of Object.entries<string>(links)) symlinkSync(target, `${folder}/${link}`);
  git("init", "-q");
  git("add", "-A");
  prepare?.(git);
  git("commit", "-qm", "Start");
  return { folder, git, commit: git("rev-parse", "HEAD"), clone: new Clone(folder) };
}

const assess = (details, items) =>
  read(`---\n${details}\n---\n## Limits\n### step-cap: default\n${items.map((item) => `- ${item}\n`).join("")}`);

/** `cases` maps an item to the start of its "status: detail". */
function expectResults(details, cases, run) {
  const found = Object.keys(cases).map((items) => {
    const { status, detail } = run(assess(details, items.split("\n"))).at(-1);
    return [items, `${status}: ${detail}`.slice(0, cases[items].length)];
  });
  expect(Object.fromEntries(found)).toEqual(cases);
}

const expectInClone = ({ commit, clone }, cases) =>
  expectResults(`commit: ${commit}`, cases, (assessment) => checkAssessment(assessment, clone));

/** Puts releases in the cache, so that nothing is downloaded. */
function publish(releases) {
  vi.stubEnv("XDG_CACHE_HOME", folderWith());
  for (const [release, files] of Object.entries(releases)) writeFiles(releaseFolder(release), files);
}

test("a line or symbol that was not read keeps a citation from passing", () => {
  const unread = [
    ...[" line 999 `no_such_symbol`", ": 999", " 999", " L999", " (999)", " #L999", " — 999", " — line 999"],
    ...[
      " — 999 the limit",
      " — `nothing` is the limit",
      " (cited line 999)",
      ":1, 999",
      ":1 - 999",
      ":1 -999 the limit",
    ],
    ...[":1 to 999", ":1 nothing", ":1 no_such thing", ':1 "nothing"', ":1 (`nothing`)", ":1 in class nothing"],
    ...[":1 `one` `nothing`", ":1 `one`, `nothing`", ":1; src/b.py:9", ":1 — and src/b.py:9", ":1 — as at @89abcde"],
  ];
  const remarks = [":3 the default limit", ":3 — 100 by default", ":3 `budget` — `None` lifts it", " — the limit"];
  expectInClone(repository({ "src/a.py": SIX }), {
    ...Object.fromEntries(unread.map((rest) => [`Evidence: src/a.py${rest}`, "not-checkable"])),
    ...Object.fromEntries(remarks.map((rest) => [`Evidence: src/a.py${rest}`, "passed"])),
    "Searched: `cost` or `budget` in src/": "not-checkable",
    "Searched: `cost` `budget`": "not-checkable",
    "Searched: `cost` under nowhere/": "not-checkable",
    "Evidence: src/a.py:999 line 3": "wrong",
  });
});

test("a search reads every file in its scope, or says which it could not", () => {
  const utf16 = Buffer.from("\ufeffnone\r\nbudget 100\r\n", "utf16le");
  const files = {
    "src/a.py": SIX,
    "le/a.cs": utf16,
    "be/a.cs": Buffer.from(utf16).swap16(),
    "unmarked/a.cs": utf16.subarray(2),
    "latin/a.py": Buffer.from("café", "latin1"),
    "marked/a.py": SIX,
    ".gitattributes": "marked/* -diff\n",
    "native/a.so": Buffer.from("\xff\0budget 100", "latin1"),
    "pictures/a.png": Buffer.from("\xff\0budget 100", "latin1"),
    "large/a.json": "version https://git-lfs.example/spec/v1\n",
    ...Object.fromEntries(["via", "out", "loop", "vendor", "app/[id]"].map((name) => [`${name}/b.py`, "none\n"])),
  };
  const links = { linked: "src", "via/src": "../src", "out/side": "../../elsewhere", "loop/self": ".", cycle: "cycle" };
  const submodule = (git) => git("update-index", "--add", "--cacheinfo", `160000,${"1".repeat(40)},vendor/sub`);
  const scopes = {
    "src/": "wrong: the search finds src/a.py:3",
    "le/": "wrong: the search finds le/a.cs:2",
    "be/": "wrong: the search finds be/a.cs:2",
    "unmarked/": "wrong: the search finds unmarked/a.cs:2",
    "marked/": "wrong: the search finds marked/a.py:3",
    linked: "wrong: the search finds src/a.py:3",
    "via/": "wrong: the search finds src/a.py:3",
    "via/*.py": "wrong: the search finds src/a.py:3",
    "src/**/*.py": "wrong: the search finds src/a.py:3",
    "src/*.ts": "wrong: src/*.ts does not exist",
    "out/": "not-checkable: out/side is a symbolic link",
    cycle: "not-checkable: cycle is a symbolic link",
    "vendor/": "not-checkable: vendor/sub is a submodule",
    "vendor/*.py": "not-checkable: vendor/sub is a submodule",
    "vendor/sub/src": "not-checkable: vendor/sub is a submodule",
    "native/": "not-checkable: the pattern matches in native/a.so",
    "large/": "not-checkable: large/a.json is kept in Git LFS",
    "pictures/": "not-checkable: there is no text file",
    "src/ :!*.py": "not-checkable: there is no text file",
    "vendor/ :!vendor/sub": "passed",
    "via/ :(exclude)via/src": "passed",
    "loop/ pictures/ latin/ app/[id]": "passed",
  };
  expectInClone(repository(files, links, submodule), {
    ...Object.fromEntries(Object.entries(scopes).map(([scope, is]) => [`Searched: \`budget \\d+$\` in ${scope}`, is])),
    "Searched: `café` in latin/": "not-checkable: latin/a.py is in an unknown encoding",
    "Evidence: le/a.cs:2 `budget`": "passed",
    "Evidence: linked/a.py:3 `budget`": "passed",
    "Evidence: vendor/sub/a.py:3": "not-checkable",
  });
});

test.each(["blob:none", "tree:0"])("what a clone with --filter=%s lacks is not checkable", (filter) => {
  const { folder, git, commit } = repository({ "src/a.py": SIX });
  const partial = `${folderWith()}/partial.git`;
  git("config", "uploadpack.allowFilter", "true");
  git("clone", "-q", "--bare", `--filter=${filter}`, `file://${folder}`, partial);
  const items = [
    "Evidence: src/a.py:3 `budget`",
    "Searched: `cost` in src/",
    "Searched: `cost` in *.py",
    "Enable: `budget`",
  ];
  expectInClone(
    { commit, clone: new Clone(partial) },
    Object.fromEntries(items.map((item) => [item, "not-checkable"])),
  );
});

test("a pattern that would never finish is stopped", () => {
  const tree = folderTree(folderWith({ "a.txt": `${"a".repeat(80)}!` }));
  expect(search(tree, "^(a+)+$", [], { seconds: 1 })).toMatchObject({
    gaps: [{ gap: expect.stringContaining("took too long") }],
  });
});

test("evidence and settings are checked in each release that is cited, and commits in the clone", () => {
  publish({
    "pkg:pypi/kestrel@1.0": { "kestrel/a.py": SIX, "kestrel-1.0.dist-info/METADATA": "documented_only" },
    "pkg:npm/%40kestrel/extra@2.0.0": { "dist/b.js": "sandbox" },
  });
  const { commit, clone } = repository({ "old.py": "in_clone" });
  const extra = "Evidence: dist/b.js:1 @pkg:npm/@kestrel/extra@2.0.0";
  const details = "package: pkg:pypi/kestrel\nversion: 1.0";
  const cases = {
    "Evidence: kestrel/a.py:3 `budget`": "passed",
    "Evidence: kestrel/a.py:7": "wrong: the file has 6 lines",
    "Searched: `budget \\d+`": "wrong: the search finds kestrel/a.py:3",
    "Enable: `budget`": "passed",
    "Enable: `documented_only`": "wrong",
    "Enable: `in_clone`": "wrong",
    "Enable: `sandbox`\nPackage: `@kestrel/extra`": "not-checkable",
    [`Enable: \`sandbox(budget=1)\`\nPackage: \`@kestrel/extra\`\n${extra}`]: "passed",
    [`Enable: \`nothing\`\nPackage: @kestrel/extra\n${extra}`]: "wrong",
    "Evidence: a.cs:1 @pkg:nuget/Kestrel@1.0.0": "not-checkable",
    "Enable: `nothing`\nEvidence: a.cs:1 @pkg:nuget/Kestrel@1.0.0": "not-checkable",
  };
  const old = `Evidence: old.py:1 @${commit}`;
  expectResults(details, { ...cases, [old]: "passed" }, (assessment) => checkAssessment(assessment, clone));
  expectResults(details, { ...cases, [old]: "not-checkable" }, (assessment) => checkAssessment(assessment, null));
});

test("a release drifts to another release, or to the folder of a clone that it is built from", () => {
  const next = { "wren/a.py": `cost\n${SIX.replace("five", "5")}`, "wren/new.py": "kept\n" };
  publish({
    "pkg:pypi/wren@1.0": { "wren/a.py": SIX, "wren/old.py": "kept\n", "wren/dead.py": "dead\n", "dist/a.js": "a\n" },
    "pkg:pypi/wren@2.0": { ...next, "dist/a.js": "a\n" },
    "pkg:pypi/other@7": { "a.py": "a\n" },
  });
  const { commit, clone } = repository(
    Object.fromEntries(Object.entries(next).map(([name, text]) => [`lib/${name}`, text])),
  );
  const details = `repository: https://example.org/w/w\npackage: pkg:pypi/wren\nversion: 1.0
sources:\n  pkg:pypi/wren@1.0: https://example.org/w/w/tree/python/v1.0/lib`;
  const cases = {
    "Evidence: wren/a.py:3": "moved: now wren/a.py:4",
    "Evidence: wren/a.py:5": "changed",
    "Evidence: wren/old.py:1": "moved: now wren/new.py:1",
    "Evidence: wren/dead.py:1": "gone",
    "Evidence: wren/a.py:9": "wrong",
    "Evidence: wren/a.py line 9": "not-checkable",
    "Searched: `cost` in wren/": "new-hits",
    "Searched: `price`": "unchanged",
    "Evidence: a.py:1 @pkg:pypi/other@7": "not-checkable",
  };
  const built = "Evidence: dist/a.js:1";
  expectResults(details, { ...cases, [built]: "unchanged" }, (file) => driftOfAssessment(file, null, "v2.0"));
  expectResults(details, { ...cases, [built]: "not-checkable" }, (file) => driftOfAssessment(file, clone, commit));
  expect(["wren", "finch"].map((name) => isCloneOf(assess(details, [`Evidence: ${name}/a.py`]), clone))).toEqual([
    true,
    false,
  ]);
});
