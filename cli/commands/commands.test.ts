import { spawnSync } from "node:child_process";
import { readdirSync, readFileSync, writeFileSync } from "node:fs";
import { expect, test } from "vitest";
import { PROSE, PROSE_RATINGS, prose } from "../../testing/assessments";
import { CONTROLS, FRAMEWORKS, INVENTED_FILES } from "../../testing/catalog";
import { BIN, bydefault, folderWith } from "../../testing/cli";

test("check and build report every file's problems, without a stack trace", () => {
  const folder = folderWith({
    "in/a.md": "---\nnmae: A\n---\n",
    "in/b.md": "# B\n\n## Limits: maybe",
    "in/c.md": prose(),
  });
  for (const command of ["check", "build"]) {
    const { status, stderr } = bydefault(folder, command, "in");
    expect(status).toBe(1);
    expect(stderr.trim().split("\n")).toEqual([
      expect.stringMatching(/a\.md:2: found the key "nmae"; expected .*"name"/),
      expect.stringMatching(/b\.md:3: found/),
      "2 problems.",
    ]);
  }
  expect(readdirSync(folder)).toEqual(["in"]);
});

test("check prints warnings, and fails on them only with --strict", () => {
  const folder = folderWith({ "a.md": "# A\n\n## Limits\n\n### step-cap absent" });
  const stderr = expect.stringMatching(/^warning: a\.md:5: found "step-cap absent"/);
  expect(bydefault(folder, "check", ".")).toMatchObject({ status: 0, stderr });
  expect(bydefault(folder, "check", ".", "--strict")).toMatchObject({ status: 1, stderr });
});

test("check counts what was observed, and it and build refuse a rating that its run contradicts", () => {
  const folder = folderWith(INVENTED_FILES);
  expect(bydefault(folder, "check", ".").stdout).toContain(
    `8 of ${FRAMEWORKS * CONTROLS - 1} ratings observed in a run`,
  );
  writeFileSync(`${folder}/dunlin.md`, INVENTED_FILES["dunlin.md"].replace("step-cap: absent", "step-cap: default"));
  for (const command of ["check", "build"])
    expect(bydefault(folder, command, ".")).toMatchObject({
      status: 1,
      stderr: expect.stringMatching(/^dunlin\.md:\d+: found step-cap rated default, which the run contradicts/),
    });
});

test("build refuses a folder that it did not make", () => {
  const folder = folderWith({ "mine/notes.txt": "keep" });
  expect(bydefault(folder, "build", "--out", "mine")).toMatchObject({
    status: 1,
    stderr: expect.stringContaining("did not write"),
  });
  expect(readdirSync(`${folder}/mine`)).toEqual(["notes.txt"]);
});

test("import writes a file that passes check, past a bad one, and its own output changes nothing", () => {
  const folder = folderWith({ "empty.txt": "", "My Review.txt": prose() });
  const first = bydefault(folder, "import", "empty.txt", "My Review.txt", "--to", "out");
  expect(first).toMatchObject({
    status: 1,
    stderr: expect.stringContaining("empty.txt:1"),
    stdout: expect.stringContaining("Review first"),
  });
  const written = readFileSync(`${folder}/out/my-review.md`, "utf8");
  expect(written).toContain("## Limits and kill switch: default (suggested)");
  expect(bydefault(folder, "check", "out").status).toBe(0);
  expect(bydefault(folder, "import", "out/my-review.md", "--to", "again").status).toBe(0);
  expect(readFileSync(`${folder}/again/my-review.md`, "utf8")).toBe(written);
});

test("import overwrites only with --force", () => {
  const folder = folderWith({ "k.txt": prose(), "assessments/k.md": "edited" });
  expect(bydefault(folder, "import", "k.txt")).toMatchObject({ status: 1, stderr: expect.stringContaining("--force") });
  expect(readFileSync(`${folder}/assessments/k.md`, "utf8")).toBe("edited");
  expect(bydefault(folder, "import", "k.txt", "--force").status).toBe(0);
  expect(readFileSync(`${folder}/assessments/k.md`, "utf8")).toContain("name: Kestrel");
});

test("an import that runs out of room leaves the old file whole, and no part of a new one", () => {
  const folder = folderWith({ "k.txt": prose(), "new.txt": prose(), "assessments/k.md": "edited" });
  const command = [process.execPath, BIN, "import", "k.txt", "new.txt", "--force"];
  const { status, stderr } = spawnSync("sh", ["-c", 'ulimit -f 1; exec "$@"', "sh", ...command], {
    cwd: folder,
    encoding: "utf8",
  });
  expect(status).toBe(1);
  expect(stderr).toContain("assessments/k.md: found a place that cannot be written (file too large)");
  expect(readdirSync(`${folder}/assessments`)).toEqual(["k.md"]);
  expect(readFileSync(`${folder}/assessments/k.md`, "utf8")).toBe("edited");
});

test("import prints a warning with its line, and still writes the file", () => {
  const folder = folderWith({ "k.md": "# Kestrel\n\n## Limits\n\n###step-cap: absent\n" });
  expect(bydefault(folder, "import", "k.md")).toMatchObject({
    status: 0,
    stderr: expect.stringMatching(/^warning: k\.md:5: /),
  });
  expect(readdirSync(`${folder}/assessments`)).toEqual(["k.md"]);
});

test("import refuses what is not a review, and says what to do with a document", () => {
  const files = { "package.json": '{ "name": "k" }', "k.rtf": "{\\rtf1 Text}", "k.pdf": "x".repeat(2e6) };
  const folder = folderWith(files);
  const { status, stderr } = bydefault(folder, "import", ...Object.keys(files));
  expect(status).toBe(1);
  expect(stderr).toMatch(/json:1: found data.*\n.*rtf:1: found a rich text.*paste.*\n.*pdf:1: found a PDF.*paste/);
  expect(readdirSync(folder)).toHaveLength(3);
});

test("check names what it passes over, but not what is hidden, a record or named too", () => {
  const others = ["k.docx", "README.md", ".DS_Store", "old/a.md", "more/b.md", "observations/.keep"];
  const folder = folderWith(Object.fromEntries(["k.txt", ...others].map((name) => [`in/${name}`, prose()])));
  const { status, stderr } = bydefault(folder, "check", "in", "in/more");
  expect(status).toBe(0);
  expect(stderr.match(/^Passed over.*/gm)).toEqual([
    expect.stringMatching(/^Passed over in in .*: README\.md, k\.docx$/),
    expect.stringMatching(/^Passed over in in .*: old\/$/),
  ]);
});

test.each([
  ["v20.18.3", 1],
  ["v21.7.3", 1],
  ["v22.11.0", 1],
  ["v20.19.0", 0],
  ["v22.12.0", 0],
])("on Node %s the command exits %i", (version, status) => {
  const pretend = `data:text/javascript,Object.defineProperty(process,"version",{value:"${version}"})`;
  expect(spawnSync(process.execPath, ["--import", pretend, BIN, "--version"], { encoding: "utf8" })).toMatchObject({
    status,
    stderr: status ? `ByDefault needs Node ^20.19 or >=22.12, and this is ${version}.\n` : "",
  });
});

test("every command loads from its source, as the package ships it", () => {
  const files = readdirSync(import.meta.dirname).filter((name) => /^[\w-]+\.ts$/.test(name));
  const script = `process.argv = ["node", "check", ${JSON.stringify(folderWith({ "k.txt": prose() }))}];
    await import("../../bin/bydefault.mjs");
    for (const file of ${JSON.stringify(files)}) await import("./" + file);`;
  const options = { cwd: import.meta.dirname, encoding: "utf8" };
  expect(spawnSync(process.execPath, ["--input-type=module", "-e", script], options)).toMatchObject({ status: 0 });
});

test("import counts files named one by one against the limit, and a file under two names once", () => {
  const folder = folderWith({ "k.txt": prose() });
  const many = Array.from({ length: 5000 }, (_, index) => `${index}.md`);
  expect(bydefault(folder, "import", "k.txt", ...many)).toMatchObject({
    status: 1,
    stderr: expect.stringMatching(/^k\.txt, 0\.md, 1\.md, …: found 5,001 assessments; expected at most 5,000/),
  });
  expect(readdirSync(folder)).toEqual(["k.txt"]);
  expect(bydefault(folder, "import", "k.txt", "./k.txt").status).toBe(0);
});

test("import --json prints the mapping and writes nothing", () => {
  const folder = folderWith({ "k.txt": prose() });
  const { frameworks } = JSON.parse(bydefault(folder, "import", "k.txt", "--json").stdout);
  expect(frameworks[0].dimensions.map(({ rating }) => rating)).toEqual(PROSE_RATINGS);
  expect(readdirSync(folder)).toEqual(["k.txt"]);
});

test("evaluate leaves null labels out, and counts the dangerous error", () => {
  const folder = folderWith({ "in/k.txt": prose() });
  const labels = Object.fromEntries(Object.keys(PROSE).map((id, index) => [id, PROSE_RATINGS[index]]));
  writeFileSync(`${folder}/labels.json`, JSON.stringify({ k: { ...labels, identity: null, limits: "absent" } }));
  expect(JSON.parse(bydefault(folder, "evaluate", "in", "--labels", "labels.json", "--json").stdout)).toMatchObject({
    placed: { count: 10, of: 10 },
    right: { count: 8, of: 9 },
    falseSafety: { count: 1, of: 9 },
    confusion: { absent: { default: 1, absent: 3 } },
  });
});
