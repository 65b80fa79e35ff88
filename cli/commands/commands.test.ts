import { readdirSync, readFileSync, writeFileSync } from "node:fs";
import { expect, test } from "vitest";
import { PROSE, PROSE_RATINGS, prose } from "../../testing/assessments";
import { CONTROLS, FRAMEWORKS, INVENTED_FILES } from "../../testing/catalog";
import { bydefault, folderWith } from "../../testing/cli";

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
