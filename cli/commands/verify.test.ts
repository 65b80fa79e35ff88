import { execFileSync } from "node:child_process";
import { rmSync } from "node:fs";
import { expect, onTestFinished, test, vi } from "vitest";
import { releaseFolder } from "../../lib/verify/download";
import { bydefault, folderWith, writeFiles } from "../../testing/cli";

const numbered = (name, length) =>
  Array.from({ length }, (_, index) => `${name}_${index + 1} = ${index + 1}\n`).join("");

/** A framework with two commits, and a bare clone of it. */
function framework() {
  const folder = folderWith({
    "repo/src/a.py": numbered("line", 30),
    "repo/src/old.py": numbered("old", 9),
    "repo/src/dead.py": "dead\n",
    "repo/README.md": "documented_only",
  });
  const git = (...args) =>
    execFileSync(
      "git",
      ["-c", "user.name=Test", "-c", "user.email=test@example.org", "-c", "commit.gpgsign=false", ...args],
      { cwd: `${folder}/repo`, encoding: "utf8" },
    ).trim();
  const commit = () => {
    git("add", "-A");
    git("commit", "-qm", "Change");
    return git("rev-parse", "HEAD");
  };
  git("init", "-q");
  const first = commit();
  const edited = numbered("line", 30)
    .replace("line_5 =", "budget = 1\nextra = 2\nline_5 =")
    .replace("= 15\n", "= 1500\n")
    .replace("line_25 = 25\n", "");
  writeFiles(folder, { "repo/src/a.py": edited, "repo/src/new.py": numbered("old", 9) });
  for (const file of ["old.py", "dead.py"]) rmSync(`${folder}/repo/src/${file}`);
  commit();
  git("clone", "-q", "--bare", ".", "../bare.git");

  const verify = (fields, args = [], at = first) => {
    writeFiles(folder, {
      "own/k.md": `---\nname: K\ncommit: ${at}\n---\n## Limits\n### step-cap: default\n${fields.map((field) => `- ${field}\n`).join("")}`,
    });
    return bydefault(folder, "verify", "k", "--dir", "own", "--repo", "bare.git", ...args);
  };
  const results = (fields, args = [], at?) => {
    const { status, stdout } = verify(fields, [...args, "--json"], at);
    const found = JSON.parse(stdout).frameworks[0].results;
    return { exit: status, statuses: found.map((result) => result.status), found };
  };
  return { folder, verify, results };
}

test("right evidence passes at its own commit, in a bare clone or a checkout", () => {
  const { folder, results } = framework();
  const fields = [
    "Evidence: src/a.py:10-11 `line_11`",
    "Evidence: src/dead.py",
    "Searched: `budget|cost` in src/",
    "Enable: `line_1(line_2=x)`",
  ];
  expect(results(fields)).toMatchObject({ exit: 0, statuses: ["passed", "passed", "passed", "passed"] });
  expect(bydefault(folder, "verify", "own/k.md", "--repo", "repo").stdout).toContain(
    "k: 4 passed, 0 wrong, 0 not checkable",
  );
});

test("each kind of wrong evidence fails", () => {
  const fields = [
    "Evidence: src/a.py:12 `line_11`",
    "Evidence: src/a.py:31",
    "Evidence: src/none.py:1",
    "Searched: `line_3\\b` in src/",
    "Searched: `x` in nowhere/",
    "Searched: `(` in src/",
    "Enable: `documented_only=1`",
  ];
  const { exit, statuses, found } = framework().results(fields);
  expect([exit, statuses]).toEqual([1, fields.map(() => "wrong")]);
  expect(found[0].detail).toBe("the symbol is not on those lines, but on 11");
  expect(found[3].detail).toBe("the search finds src/a.py:3");
});

test("what the clone cannot show is not checkable, never passed", () => {
  const { results } = framework();
  expect(results(["Evidence: src/a.py:1 @fffffff", "Enable: `line_1`", "Package: elsewhere"])).toMatchObject({
    exit: 0,
    statuses: ["not-checkable", "not-checkable"],
  });
  expect(results(["Enable: `from_the_future=1`"], [], "f".repeat(40))).toMatchObject({
    exit: 0,
    statuses: ["not-checkable"],
  });
});

test("--against tells unchanged, moved, changed and gone, and searches with new hits", () => {
  const places = ["a.py:2-4", "a.py:10-11", "old.py:3", "a.py:14-16", "a.py:4-5", "a.py:25", "dead.py:1"];
  const fields = [
    ...places.map((place) => `Evidence: src/${place}`),
    "Searched: `budget` in src/",
    "Searched: `cost` in src/",
  ];
  const { exit, statuses, found } = framework().results(fields, ["--against", "HEAD"]);
  expect([exit, statuses]).toEqual([
    0,
    ["unchanged", "moved", "moved", "changed", "changed", "gone", "gone", "new-hits", "unchanged"],
  ]);
  expect([found[1].now, found[2].now]).toEqual([
    { path: "src/a.py", lines: "12-13" },
    { path: "src/new.py", lines: "3" },
  ]);
});

test("--against ends with a verdict, and lists each piece of evidence only when asked", () => {
  const { verify } = framework();
  const fields = ["Evidence: src/a.py:10-11", "Evidence: src/a.py:14-16"];
  const { stdout } = verify(fields, ["--against", "HEAD"]);
  expect(stdout).toMatch(
    /^ {2}step-cap\n {4}read again {2}edited near.*\nk: .*\nVerdict: read 1 of 1 finding again.\n$/,
  );
  expect(verify(fields, ["--against", "HEAD", "--verbose"]).stdout).toContain("now src/a.py:12-13");
});

test("a pattern or ref that looks like an option is only text", () => {
  const { verify, results } = framework();
  expect(results(["Searched: `--no-such-option` in src/"]).statuses).toEqual(["passed"]);
  expect(verify([], ["--against=--all"])).toMatchObject({
    status: 1,
    stderr: expect.stringContaining('no commit, branch or tag "--all"'),
  });
});

test("a folder inside a clone is not taken for one", () => {
  expect(bydefault(framework().folder, "verify", "--repo", "repo/src")).toMatchObject({
    status: 1,
    stderr: expect.stringContaining("no repository that git can open"),
  });
});

test("without --repo, every assessment is checked in its releases", () => {
  const file = (details) => `---\n${details}\n---\n## Limits\n### step-cap: default\n- Evidence: a.py:1 \`cap\`\n`;
  const folder = folderWith({
    "own/k.md": file("package: pkg:pypi/kestrel\nversion: 1.0"),
    "own/old.md": file("commit: 89abcde"),
  });
  vi.stubEnv("XDG_CACHE_HOME", folder);
  onTestFinished(() => void vi.unstubAllEnvs());
  writeFiles(releaseFolder("pkg:pypi/kestrel@1.0"), { "a.py": "cap\n" });
  writeFiles(releaseFolder("pkg:pypi/kestrel@1.1"), { "a.py": "\ncap\n" });
  const json = (...args) => JSON.parse(bydefault(folder, "verify", "--dir", "own", "--json", ...args).stdout);

  expect(json().frameworks).toMatchObject([
    { slug: "k", results: [{ status: "passed", commit: null, release: "pkg:pypi/kestrel@1.0" }] },
    { slug: "old", results: [{ status: "not-checkable", detail: expect.stringContaining("--repo") }] },
  ]);
  expect(json("--against", "1.1").frameworks[0].results).toMatchObject([{ now: { path: "a.py", lines: "2" } }]);
  expect(bydefault(folder, "verify", "own/old.md")).toMatchObject({
    status: 1,
    stderr: expect.stringContaining("--repo"),
  });
});
