import fc from "fast-check";
import { expect, test } from "vitest";
import { outline, rated, risk, rubric, scenarios } from "../../testing/assessments";
import { CONTROLS } from "../../testing/catalog";
import { need } from "../../testing/minimums";
import { historyWith } from "../../testing/records";
import { planChecklist, planTickets } from "../export/plan";
import { controlsOf, idsOf } from "../model/rubric";
import { settingAt } from "./availability";
import { buildPlan } from "./plan";
import { itemStatus } from "./plan-item";
import { describeSettled, planView } from "./plan-view";
import { settingOf } from "./settings-once";

const OWN = "pkg:pypi/k";

/** Assessed at 1.4.0. `needs` is by control, or by a risky default's id. */
function planOf(findings, risks, needs, releases) {
  const read = rated("k", findings, risks);
  const minimum = (id) => (needs[id] ? { minimum: { needs: needs[id], unplaced: [] } } : {});
  const assessment = {
    ...read,
    package: OWN,
    version: "1.4.0",
    dimensions: read.dimensions.map((dimension) => ({
      ...dimension,
      findings: dimension.findings.map((finding) => ({ ...finding, ...minimum(finding.control) })),
    })),
    riskyDefaults: read.riskyDefaults.map((one) => ({ ...one, ...minimum(one.id) })),
  };
  const plan = buildPlan(assessment, rubric, historyWith(releases, { assessed: "1.4.0" }));
  return (search) => planView(search, plan, rubric.features, scenarios);
}

const textOf = ({ facts }, label) => facts.find((fact) => fact.label === label)?.text;

const view = planOf(
  {
    "typed-arguments": "default",
    "step-cap": "default",
    "minimal-toolset": "default",
    "no-host-execution": "not-applicable",
    "approval-gate": "opt-in",
    "clean-logs": "opt-in",
    sandbox: "opt-in",
  },
  risk("dotenv", "high", "Fix: `NO_ENV=1`") +
    risk("loud", "medium", "Control: clean-logs", "Fix: Keep your logs private."),
  {
    "approval-gate": [need(OWN, "1.2.0", "1.4.0", ["1.0.0", "1.1.0", "turn_on"])],
    sandbox: [need(OWN, "1.0.0", "1.4.0")],
    dotenv: [need("pkg:pypi/envs", "3.0.0", "3.1.0", ["2.0.0", "2.9.0", "NO_ENV"])],
  },
  Object.fromEntries(
    Object.entries({
      "1.0.0": ["fails", "holds", "holds", "fails"],
      "1.4.0": ["holds", "holds", "fails", "not-tried"],
      "1.5.0": ["holds", "fails", "holds", "not-tried"],
    }).map(([version, [typed, cap, logs, host]]) => [
      version,
      { seen: { "typed-arguments": typed, "step-cap": cap, "clean-logs": logs, "no-host-execution": host } },
    ]),
  ),
);
const item = (search, id) => view(search).items.find((one) => one.id === id);

test.each([
  ["1.0.0", "typed-arguments", "upgrade"],
  ["1.2.0", "typed-arguments", "upgrade"],
  ["1.0.0", "no-host-execution", "upgrade"],
  ["1.2.0", "no-host-execution", "find-out"],
  ["1.0.0", "approval-gate", "upgrade"],
  ["1.2.0", "approval-gate", "switch-on"],
  ["1.0.0", "clean-logs", "keep"],
  ["1.2.0", "clean-logs", "switch-on"],
  ["1.5.0", "clean-logs", "find-out"],
  ["1.0.0", "minimal-toolset", "find-out"],
  ["1.2.0", "step-cap", undefined],
  ["0.5.0", "step-cap", "find-out"],
  ["1.5.0", "step-cap", "build"],
  ["1.4.0", "typed-arguments", undefined],
])("at %s the step for %s is %s", (version, id, step) => {
  expect(item(`?v=${version}`, id)?.step).toBe(step);
});

test.each([
  ["", "approval-gate", "From 1.2.0."],
  ["", "sandbox", "By 1.0.0."],
  ["", "dotenv", "From envs 3.0.0."],
  ["?v=1.0.0", "approval-gate", "**Missing at 1.0.0: upgrade first.** All of it is there from 1.2.0."],
  ["?v=1.0.0", "sandbox", "There at 1.0.0."],
  ["?v=1.0.0", "dotenv", "**Check your version of envs.** It is there from envs 3.0.0."],
  ["?v=1.0.0", "clean-logs", "**Not known to be there at 1.0.0.** It was written for 1.4.0."],
  ["?v=1.0.0", "loud", "Advice for 1.4.0, not checked at 1.0.0."],
])("under “%s”, the setting of %s: %s", (search, id, text) => {
  expect(textOf(item(search, id), "Available")).toBe(text);
});

test("a setting with a name that could not be placed still names the other package that it needs", () => {
  const minimum = { needs: [need("pkg:pypi/envs", "3.0.0", "3.1.0")], unplaced: ["mystery"] };
  expect(settingAt(minimum, { package: OWN, version: "1.4.0" }, "1.0.0").text).toMatch(
    /^\*\*Not known.*Part of it is there by envs 3\.0\.0\.$/,
  );
});

test("only runs and ticks count as in place, and only a failed run as open", () => {
  expect(view("").progress.holding).toBe(3);
  expect(view("?v=1.0.0").progress).toEqual({ holding: 2, closed: 0, open: 2, unknown: CONTROLS - 4, risks: 2 });
  expect(view("?v=1.0.0&done=typed-arguments,minimal-toolset,clean-logs").progress).toMatchObject({
    holding: 2,
    closed: 1,
    open: 1,
  });
  expect(view("?v=0.5.0").progress).toMatchObject({ holding: 0, open: 0, unknown: CONTROLS });
  expect(view("?done=typed-arguments").notices).toEqual([]);
});

test("a run in which its control held does not clear a risky default", () => {
  expect(textOf(item("?v=1.0.0", "loud"), "Your version")).toBe("Not read at 1.0.0: check whether it is on.");
});

test("a must-have is settled only by a run", () => {
  expect(describeSettled(view("?v=1.2.0&need=step-cap,minimal-toolset,no-host-execution"))).toEqual([
    "Must-haves that held at 1.2.0, or on both sides of it: Step cap.",
  ]);
});

test("the checklist opens with the upgrade, and each ticket names the version", () => {
  const plan = view("?v=1.0.0");
  expect(planChecklist("k 1.0.0", plan, [], "")).toMatch(
    /of 1\.4\.0, not of 1\.0\.0.*upgrade to 1\.4\.0.*Gains.*Typed arguments.*Loses.*Clean logs.*lacks the settings for: Approval gate.*Do first/s,
  );
  const ticket = planTickets("k", plan, "").rows.find(([, id]) => id === "approval-gate");
  expect([ticket[2], ticket.at(-1)]).toEqual(["Upgrade: Approval gate (k 1.0.0)", "v1.0.0"]);
});

test("no plan for another version names a setting, or counts a control, on the assessed version's word", () => {
  const RELEASES = ["1.0.0", "1.1.0", "1.2.0", "1.3.0", "1.4.0", "1.5.0"];
  const ids = idsOf(controlsOf(outline)).filter((_, index) => index % 5 === 0);
  const by = (keys, values) => fc.record(Object.fromEntries(keys.map((key) => [key, values])));
  const grade = fc.constantFrom(
    ...["default", "default\n- Enable: `tune(on=True)`", "default (partial)\n- Enable: `rest(on=True)`", "opt-in"],
    ...["opt-in (partial)", "absent", "not-applicable", "not-assessed"],
  );
  /** The release that truly brought a setting, and the oldest that was read for it. */
  const truth = fc.option(fc.record({ first: fc.nat(4), oldest: fc.nat(4), elsewhere: fc.boolean() }));
  const needsOf = ({ first, oldest, elsewhere }) => [
    first > oldest
      ? need(OWN, RELEASES[first], "1.4.0", [RELEASES[oldest], RELEASES[first - 1], "turn_on"])
      : need(OWN, RELEASES[oldest], "1.4.0"),
    ...(elsewhere ? [need("pkg:pypi/envs", "3.0.0", "3.1.0")] : []),
  ];
  const risks = ids.slice(0, 3).map((id) => risk(`r-${id}`, "high", `Control: ${id}`, `Fix: \`turn_on("${id}")\``));
  const runs = by(RELEASES, by(ids, fc.constantFrom("holds", "holds", "partly", "fails", "not-tried")));
  const truths = by([...ids, ...ids.slice(0, 3).map((id) => `r-${id}`)], truth);

  const holds = (findings, known, seen, reader) => {
    const needs = Object.fromEntries(Object.entries(known).map(([id, one]) => [id, one && needsOf(one)]));
    const releases = Object.fromEntries(RELEASES.map((version) => [version, { seen: seen[version] }]));
    const planFor = planOf(findings, risks.join(""), needs, releases);
    for (const [place, version] of [[-1, "0.9.0"], ...RELEASES.entries()].filter(([index]) => index !== 4)) {
      const plan = planFor(`?v=${version}${reader}`);
      const { header, rows } = planTickets("k", plan, "");
      const entries = planChecklist("k", plan, [], "").split("\n- [").slice(1);
      for (const [index, one] of plan.items.entries()) {
        expect(itemStatus(one)).toMatch(/ at 1\.4\.0$/);
        if (!settingOf(one)) continue;
        const { first = Infinity, oldest, elsewhere } = known[one.id] ?? {};
        const read = oldest <= place && place < 4;
        const said = !read ? "Not known to be there" : place < first ? "Missing at" : elsewhere ? "envs" : "There at";
        const ticket = rows[index][header.indexOf("Description")];
        for (const text of [textOf(one, "Available"), ticket, entries[index]]) expect(text).toContain(said);
        if (said === "Missing at") expect(["upgrade", "keep"]).toContain(one.step);
      }
      const judged = (releases, id) => releases.map((each) => seen[each][id]).filter((one) => one !== "not-tried");
      const held = ids.filter(
        (id) =>
          judged(RELEASES.slice(0, place + 1), id).at(-1) === "holds" &&
          judged(RELEASES.slice(Math.max(place, 0)), id)[0] === "holds",
      );
      expect(plan.progress.holding).toBeLessThanOrEqual(held.length);
      expect(idsOf(plan.items)).toEqual(expect.arrayContaining(ids.filter((id) => !held.includes(id))));
      const { risks: _risks, ...parts } = plan.progress;
      expect(Object.values(parts).reduce((sum, part) => sum + part)).toBe(CONTROLS);
    }
  };
  const reader = fc.constantFrom("", `&need=${ids}&use=${idsOf(rubric.features)}`);
  fc.assert(fc.property(by(ids, grade), truths, runs, reader, holds), { seed: 13, numRuns: 12 });
}, 60_000);
