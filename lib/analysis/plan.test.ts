import { expect, test } from "vitest";
import { rated, risk, rubric, scenarios } from "../../testing/assessments";
import { CONTROLS } from "../../testing/catalog";
import { idsOf } from "../model/rubric";
import { buildPlan } from "./plan";
import { planView } from "./plan-view";
import { settingOf } from "./settings-once";

const assessment = rated(
  "k",
  {
    "path-confinement": "opt-in\n- Conflicts: sandbox: Rules are refused there.",
    sandbox: "opt-in",
    "step-cap": "default",
    undo: "absent",
    redaction: "not-applicable",
    "tool-timeouts": "default (partial)\n- Enable: `timeout=5`",
    "clean-stop": "default (partial)",
  },
  risk("mild", "medium", "Test: It is quiet.") + risk("grave", "high", "Feature: shell", "Control: sandbox"),
);
const view = (search) => planView(search, buildPlan(assessment, rubric), rubric.features, scenarios);
const step = (search, name) => idsOf(view(search).items.filter((item) => item.step === name));

test("without a scenario, high risky defaults come first, then key controls, then the rest", () => {
  expect(idsOf(view("").items).slice(0, 7)).toEqual([
    "grave",
    "sandbox",
    "mild",
    "path-confinement",
    "tool-timeouts",
    "undo",
    "clean-stop",
  ]);
  expect(step("", "find-out")).toHaveLength(CONTROLS - 7);
});

test("every item says why, and how to tell that it is done", () => {
  for (const { facts } of view("").items)
    expect(facts.map(({ label }) => label)).toEqual(expect.arrayContaining(["Why", "Done when"]));
  expect(view("").items[2].test).toBe("It is quiet.");
});

test("a conflict shows on both of its sides", () => {
  const conflicts = view("").items.flatMap(({ id, facts }) =>
    facts.filter(({ label }) => label === "Conflict").map(({ text }) => [id, text]),
  );
  expect(conflicts).toEqual([
    ["sandbox", "With “Path confinement”: Rules are refused there."],
    ["path-confinement", "With “Sandbox”: Rules are refused there."],
  ]);
});

test("features that are not used drop their items", () => {
  expect(step("?use=files", "turn-off")).toEqual(["mild"]);
  expect(step("?use=", "switch-on")).toEqual(["tool-timeouts"]);
});

test("a scenario sets the features and puts its must-haves first", () => {
  expect(step("?scenario=unattended-agent", "build")).toEqual(["clean-stop", "undo"]);
  expect(step("?scenario=unattended-agent", "turn-off")).toEqual(["mild"]);
});

test("ticks close the gap, but finding out does not make a control hold", () => {
  expect(view("?done=grave,sandbox,clean-logs").progress).toEqual({
    holding: 1,
    closed: 1,
    open: 4,
    unknown: CONTROLS - 7,
    risks: 1,
  });
});

test("a risky default and a control with one id are ticked apart", () => {
  const both = rated("k", { "no-host-execution": "absent" }, risk("no-host-execution", "high"));
  const { progress } = planView("?done=no-host-execution", buildPlan(both, rubric), rubric.features, scenarios);
  expect(progress).toMatchObject({ risks: 0, open: 1, closed: 0 });
  const other = planView("?done=no-host-execution.control", buildPlan(both, rubric), rubric.features, scenarios);
  expect(other.progress).toMatchObject({ risks: 1, open: 0, closed: 1 });
});

const planOf = (one, search = "") => planView(search, buildPlan(one, rubric), rubric.features, scenarios);

test("the first five are by risk to the scenario, whatever their step", () => {
  const open = Object.fromEntries(scenarios[0].needs.map(({ control }) => [control, "absent"]));
  const risks = ["one", "two", "three", "four", "five"].map((id) => risk(id, "medium")).join("");
  const framework = rated(
    "k",
    { ...open, redaction: "opt-in" },
    risks + risk("loop", "high") + risk("forged", "high", "Control: approval-gate"),
  );
  expect(idsOf(planOf(framework, "?scenario=support-agent").sections[0].items)).toEqual([
    "forged",
    "approval-gate",
    "injection-containment",
    "loop",
    "per-call-authorization",
  ]);
});

test.each([
  ['`turn_on("step-cap")`', "The setting under “Loop”"],
  ['Call `run(turn_on("step-cap"), 5)`.', "The setting under “Loop”"],
  ['Call `turn_on("step-cap")`, or `stop(now=True)`.', "The `turn_on` setting under “Loop”"],
  ['Call `turn_on("undo")`.', '`turn_on("step-cap")`'],
])("after the fix %s, its control's setting is %s", (fix, setting) => {
  const { items } = planOf(
    rated("k", { "step-cap": "opt-in" }, risk("loop", "high", "Control: step-cap", `Fix: ${fix}`)),
  );
  expect(settingOf(items.find(({ id }) => id === "step-cap"))).toBe(setting);
});

test("a fix takes the package of the finding with the same setting", () => {
  const fix = risk("loop", "high", "Control: step-cap", 'Fix: `turn_on("step-cap")`');
  const [first] = planOf(rated("k", { "step-cap": "opt-in\n- Package: k-limits" }, fix)).items;
  expect(first.facts).toContainEqual(expect.objectContaining({ label: "Package", text: "k-limits" }));
});
