import { expect, test } from "vitest";
import { ROOT } from "../testing/assessments";
import { bydefault, folderWith } from "../testing/cli";
import { minimumsFile, need } from "../testing/minimums";
import { loadCatalog } from "./catalog";
import { frameworksJson } from "./export/json";
import { findFinding } from "./model/assessment";

const PACKAGE = "pkg:pypi/k";
const FILE = `---
package: ${PACKAGE}
version: 2.0
---

## Limits

### step-cap: opt-in

- Enable: \`Agent(limit=5)\`

### Risky default: endless-loop (high)

It never stops.

- Fix: \`Agent(limit=5)\`
`;
const NEED = need(PACKAGE, "1.4", "2.0", ["1.0", "1.3", "limit"]);
const entry = (setting = "`Agent(limit=5)`", given = NEED) => [setting, given];
const load = (files) => loadCatalog({ content: `${ROOT}/content`, folders: [folderWith({ "k.md": FILE, ...files })] });
const capped = (...given) => minimumsFile("k", PACKAGE, { findings: { "step-cap": entry(...given) } });

test("a finding and a risky default carry their minimum into the JSON", () => {
  const settings = { findings: { "step-cap": entry() }, riskyDefaults: { "endless-loop": entry() } };
  const [framework] = JSON.parse(frameworksJson(load(minimumsFile("k", PACKAGE, settings)).assessments)).frameworks;
  const minimum = { needs: [NEED], unplaced: [] };
  expect([findFinding(framework, "step-cap").minimum, framework.riskyDefaults[0].minimum]).toEqual([minimum, minimum]);
});

test.each([
  ["no file", {}],
  ["an entry for an earlier wording", capped("`Agent(cap=5)`")],
])("with %s a setting has no minimum", (_, files) => {
  expect(findFinding(load(files).assessments[0], "step-cap")).not.toHaveProperty("minimum");
});

test.each([
  [{ "minimums/k.json": "{" }, /k\.json:1.*not JSON/],
  [minimumsFile("k", "pkg:pypi/other", {}), /k\.json:3.*pkg:pypi\/other/],
  [capped(undefined, { ...NEED, version: "latest" }), /k\.json:\d+.*an exact version/],
  [capped(undefined, { ...NEED, version: "1.2" }), /k\.json:\d+.*versions in order/],
])("a bad file is a problem with its line (%#)", (files, problem) => {
  expect(() => load(files)).toThrow(problem);
});

test.each([
  ["kk", /no assessment "kk"/],
  ["k", /k: stopped\. It needs a package and a version/],
])("the command refuses %s", (slug, message) => {
  const folder = folderWith({ "k.md": FILE.replace(/package.*\n/, ""), "minimums/k.json": "{" });
  const { status, stderr } = bydefault(folder, "minimums", slug, "--dir", ".");
  expect([status, stderr]).toEqual([1, expect.stringMatching(message)]);
});
