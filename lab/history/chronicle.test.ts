import { readFileSync, writeFileSync } from "node:fs";
import { expect, test } from "vitest";
import { folderWith } from "../../testing/cli";
import { frameworkSlugs, readFramework } from "../framework";
import { today } from "../record";
import { Chronicle } from "./chronicle";
import { inItsEra } from "./past";
import { recipeOf } from "./run-release";

const [slug] = frameworkSlugs();
const DAYS = Object.fromEntries([0, 1, 2, 3, 4, 5, 6, 7, 8].map((patch) => [`900.0.${patch}`, today()]));

/** Nothing is installed: the runner says that the step cap came with 900.0.3. */
function chronicleIn(content) {
  const jobs = [];
  const runner = async ({ framework, controls }) => {
    const { version, package: name } = framework.manifest;
    jobs.push([version, controls.length]);
    const plain = (control) => ({
      outcome: control === "step-cap" && version >= "900.0.3" ? "holds" : "fails",
      value: null,
      saw: "So it went.",
    });
    return {
      ...{ formatVersion: 1, package: name, version, date: today(), runtime: "None", ...recipeOf(framework) },
      ...{ resolvedAsOf: today(), notTried: null, dependencies: {} },
      observations: controls.map((control) => ({ control, plain: plain(control) })),
    };
  };
  return { jobs, chronicle: new Chronicle(content, readFramework(slug, "900.0.8"), DAYS, runner) };
}

test("a change is placed with its own probe alone, and no run is repeated", async () => {
  const content = folderWith();
  const first = chronicleIn(content);
  await first.chronicle.sample(2);
  await first.chronicle.bisect();
  expect(first.jobs).toEqual([
    ["900.0.7", 32],
    ["900.0.0", 32],
    ["900.0.4", 1],
    ["900.0.2", 1],
    ["900.0.3", 1],
  ]);
  const second = chronicleIn(content);
  await second.chronicle.sample(2);
  await second.chronicle.refresh();
  await second.chronicle.bisect();
  expect(second.jobs).toEqual([]);
});

test("a record of other settings is run again", async () => {
  const content = folderWith();
  const { chronicle, jobs } = chronicleIn(content);
  await chronicle.observe("900.0.1", ["step-cap"]);
  const file = `${content}/observations/${slug}/900.0.1.json`;
  writeFileSync(file, JSON.stringify({ ...JSON.parse(readFileSync(file, "utf8")), settings: "earlier" }));
  await chronicle.refresh();
  expect(jobs).toEqual([
    ["900.0.1", 1],
    ["900.0.1", 1],
  ]);
});

test("a release that the index does not list, and the assessed one, are refused", async () => {
  const { chronicle } = chronicleIn(folderWith());
  await expect(chronicle.observe("900.1.0")).rejects.toThrow("lists no stable release 900.1.0");
  await expect(chronicle.observe("900.0.8")).rejects.toThrow(`bydefault probe ${slug}`);
});

test("each era adds to those before it", () => {
  const folder = folderWith({
    "past/lab.yaml": `
- install: ["k", "k-tools=={version}"]
- { below: 2.0.0, program: before_2.py, features: [mcp] }
- { below: 1.0.0, features: [] }`,
  });
  const at = (version) => inItsEra({ ...readFramework(slug, version), folder, plain: "plain.py" });
  expect(at("2.0.0")).toMatchObject({ plain: "plain.py", manifest: { install: ["k", "k-tools==2.0.0"] } });
  expect(at("1.9.0")).toMatchObject({ plain: "past/before_2.py", manifest: { features: ["mcp"] } });
  expect(at("0.9.0")).toMatchObject({ plain: "past/before_2.py", manifest: { features: [] } });
});
