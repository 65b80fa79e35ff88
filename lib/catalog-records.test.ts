import { expect, test } from "vitest";
import { ROOT } from "../testing/assessments";
import { folderWith } from "../testing/cli";
import { labFiles, PYTHON_PROGRAM } from "../testing/records";
import { loadCatalog } from "./catalog";
import { findFinding } from "./model/assessment";
import { runCoverage } from "./model/observation";

const RECORD = "observations/k/1.0.json";
const FILE = `---
package: pkg:pypi/k
version: 1.0
---

## Limits

### Step cap: opt-in

- Enable: \`limit\`

### spend-budget: absent

### run-deadline: not-assessed

### clean-stop: absent
`;
const RUNS = {
  "step-cap": [["fails", "It went on.", "over 100"], ["holds", "It stopped.", "25"], "capped"],
  "spend-budget": [["not-tried", "No usage."], "not-tried"],
  "run-deadline": ["holds", "holds"],
  "tool-timeouts": ["fails", "fails"],
};
const filesWith = (edit?) => ({ "k.md": FILE, ...labFiles("k", "1.0", RUNS, { edit }) });
const load = (files) => loadCatalog({ content: `${ROOT}/content`, folders: [folderWith(files)] });

/** Each problem as its file's name, the text of the line that it points at, and what it says. */
function problemsOf(files) {
  try {
    load(files);
    return [];
  } catch ({ problems }) {
    return problems.map(({ file, line, found, expected }) => {
      const name = Object.keys(files).find((name) => file.endsWith(`/${name}`));
      return `${name} | ${files[name].split("\n")[line - 1].trim()} | ${found}; ${expected}`;
    });
  }
}

test("the record of the assessed release fills its findings and its starter", () => {
  const { assessments, starters } = load(filesWith());
  const observed = (control) => findFinding(assessments[0], control).observed;
  expect(observed("step-cap")).toEqual({
    version: "1.0",
    plain: "fails",
    hardened: "holds",
    value: "over 100",
    saw: "It went on.",
    hardenedValue: "25",
    hardenedSaw: "It stopped.",
    variant: "capped.py",
  });
  expect(observed("spend-budget")).toMatchObject({ plain: "not-tried", saw: "No usage." });
  expect(observed("clean-stop")).toBeNull();
  expect(runCoverage(assessments)).toEqual({ rated: 3, observed: 1 });
  expect(starters).toMatchObject([
    {
      install: "pip install k==1.0",
      program: { path: "frameworks/k/hardened.py", text: PYTHON_PROGRAM },
      application: [{ text: "stand_in_shop()\n" }],
      variants: [{ path: "frameworks/k/capped.py" }],
    },
  ]);
});

test("another release's record is not shown, nor held to today's ratings and programs", () => {
  const other = labFiles("k", "0.9", { "step-cap": ["holds", "holds"] });
  const { assessments, starters } = load({ "k.md": FILE, ...other, "lab/frameworks/k/hardened.py": "newer" });
  expect(findFinding(assessments[0], "step-cap").observed).toBeNull();
  expect(starters).toEqual([]);
});

const changed = (change) => filesWith((record) => (change(record), record));
const without = (name) => Object.fromEntries(Object.entries(filesWith()).filter(([other]) => other !== name));

test.each([
  [
    "a rating that its run contradicts",
    changed((record) => (record.observations[0].hardened.outcome = "fails")),
    /^k\.md \| ### Step cap: opt-in \| step-cap rated opt-in, .*did not hold as shipped or .*1\.0\.json\); absent$/,
  ],
  [
    "a hardened program that undoes a safeguard",
    changed(({ observations: [first] }) => ([first.plain, first.hardened] = [first.hardened, first.plain])),
    /Step cap.*; a hardened program that keeps what holds as shipped$/,
  ],
  [
    "a changed program",
    { ...filesWith(), "lab/frameworks/k/plain.py": "edited" },
    /json \| "frameworks\/k\/plain\.py": .*plain\.py has changed since the run; .*bydefault probe k/,
  ],
  ["a missing program", without("lab/frameworks/k/capped.py"), /json \| "frameworks\/k\/capped\.py": .*no file /],
  ["a starter without a hash", changed((record) => delete record.programs[record.starter[0]]), /no hash of .*hardened/],
  [
    "a variant without a hash",
    changed((record) => delete record.programs["frameworks/k/capped.py"]),
    /"variant".*no hash/,
  ],
  [
    "a path out of the lab",
    changed((record) => (record.starter[1] = "a/../../k.md")),
    /\| "a\/\.\.\/\.\.\/k\.md" \| a bad starter\.1/,
  ],
  [
    "an unknown outcome",
    changed((record) => (record.observations[1].plain.outcome = "fine")),
    /\| "outcome": "fine", \|/,
  ],
  ["a missing field", changed((record) => delete record.install), /json \| \{ \| a bad install/],
  [
    "an unknown control",
    changed((record) => (record.observations[1].control = "spend-budgte")),
    /budgte", \|.*spend-budget/,
  ],
  ["a control twice", changed((record) => (record.observations[1].control = "step-cap")), /a second observation/],
  ["another version than the file's name", changed((record) => (record.version = "2.0")), /\| "version": "2\.0", \|/],
  ["another package", changed((record) => (record.package = "pkg:npm/k")), /\| "package": .*which is "pkg:pypi\/k"/],
  ["broken JSON", { ...filesWith(), [RECORD]: '{\n"a": 1,\n"b": oops\n}' }, /\| "b": oops \| text that is not JSON/],
  [
    "another release's malformed record",
    { ...filesWith(), "observations/k/0.9.json": "[]" },
    /0\.9\.json \| \[\] \| a bad record/,
  ],
  ["a huge record", { ...filesWith(), [RECORD]: `[\n${" ".repeat(2 ** 20)}]` }, /1 MB/],
])("%s is one problem, at its line", (_, files, message) => {
  expect(problemsOf(files)).toEqual([expect.stringMatching(message)]);
});
