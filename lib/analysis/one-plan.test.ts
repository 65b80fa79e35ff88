// Choose, the plan, Switch, the decision record and their exports must tell one reader the same thing.
import fc from "fast-check";
import { expect, test } from "vitest";
import { outline, prose, rated, read, risk, ROOT, rubric, scenarios, summarise } from "../../testing/assessments";
import { loadCatalog } from "../catalog";
import { decisionMarkdown } from "../export/decision";
import { decisionSheet } from "../export/decision-sheet";
import { planChecklist, planTickets } from "../export/plan";
import { fitTable } from "../export/results";
import { findFinding, riskTitle } from "../model/assessment";
import { codeSpans } from "../model/inline";
import { queryString } from "../model/routes";
import { controlsOf, idsOf } from "../model/rubric";
import { decisionOn } from "./decision";
import { fitView, rankFits } from "./fit";
import { risksThatBite, STANDINGS } from "./needs";
import { buildPlan } from "./plan";
import { planView } from "./plan-view";
import { settingOf } from "./settings-once";
import { switchRisks, switchView } from "./switch";

const controls = controlsOf(outline);
const known = { controls, scenarios, features: rubric.features };
const STEPS_FOR = {
  shipped: [undefined],
  moot: [undefined],
  switch: ["switch-on"],
  partly: ["switch-on", "build"],
  build: ["build"],
  unknown: ["find-out"],
};
const blank = rated("blank", {});
const [blankSummary] = summarise(blank);

function expectOneAnswer(assessment, searches) {
  const [summary] = summarise(assessment);
  const built = buildPlan(assessment, rubric);
  for (const search of searches) {
    const view = fitView(search, [summary], outline, scenarios, rubric.features);
    const [fit] = rankFits([summary], view.needs, outline);
    const risks = risksThatBite(assessment.riskyDefaults, view);
    // As Choose links to them.
    const link = queryString(view.keys);
    const plan = planView(link, built, rubric.features, scenarios);
    const { profile } = switchView(link, [], known);
    const where = `${assessment.slug}${search}`;
    const needs = view.needs.map(({ id, place, reason }) => ({ id, place, reason }));
    for (const other of [plan, profile]) expect(other, where).toMatchObject({ needs, features: view.features });

    const checklist = planChecklist("", plan, [], "");
    const { header, rows } = fitTable(view, [fit], [assessment], controls);
    const decision = decisionOn({ fit, assessment }, undefined, [fit], view, outline);
    const record = decisionMarkdown(decisionSheet(decision, ""), "", "");
    const titles = (entries) => entries.map(({ title }) => title);
    for (const { id, name, standing } of fit.judged) {
      const item = plan.items.find(({ control, severity }) => control === id && !severity);
      expect(STEPS_FOR[standing], `${where} ${id}`).toContain(item?.step);
      expect(idsOf(plan.settled).includes(id)).toBe(!item);
      expect(rows[0][header.indexOf(STANDINGS[standing])]).toContain(name);
      expect(titles(decision.remaining).includes(name)).toBe(["partly", "build", "unknown"].includes(standing));
      if (standing === "switch") expect(titles(decision.conditions)).toContain(name);
      for (const text of [checklist, record]) expect(text, where).toContain(name);
    }

    const moved = switchRisks(blank, assessment, { from: blankSummary, to: summary }, profile);
    for (const found of [plan.items.filter(({ severity }) => severity), moved.unknown.map((one) => one.risk)])
      expect(idsOf(found).sort(), where).toEqual(idsOf(risks).sort());
    for (const one of risks) expect(record, where).toContain(riskTitle(one));
    expect(planTickets("", plan, "").rows.map((row) => row[1])).toEqual(idsOf(plan.items));

    const settings = plan.items.flatMap((item) => [...new Set(codeSpans(settingOf(item) ?? ""))]);
    const repeated = settings.filter((code, index) => /=|\([^)]/.test(code) && settings.indexOf(code) !== index);
    expect(repeated, where).toEqual([]);
    for (const { control, severity, facts } of plan.items) {
      const home = !severity && findFinding(assessment, control)?.package;
      if (home) expect(facts).toContainEqual(expect.objectContaining({ label: "Package", text: home }));
    }
  }
}

const EACH_SCENARIO = [...idsOf(scenarios), idsOf(scenarios).join()].map((ids) => `?scenario=${ids}`);

test("every bundled framework, and a prose one, has one answer for every scenario", { timeout: 120_000 }, () => {
  for (const assessment of [...loadCatalog({ content: `${ROOT}/content` }).assessments, read(prose())])
    expectOneAnswer(assessment, EACH_SCENARIO);
});

test("so has any framework for any reader", { timeout: 120_000 }, () => {
  const features = idsOf(rubric.features);
  const grade = fc.constantFrom(
    ...["default", "default (partial)", "opt-in", "opt-in (partial)", "absent", "not-applicable", "not-assessed"],
  );
  const maybe = (values) => fc.option(fc.constantFrom(...values), { freq: 2 });
  const finding = fc
    .tuple(grade, maybe(features))
    .map(([own, feature]) => own + (feature ? `\n- Feature: ${feature}` : ""));
  const framework = fc
    .tuple(
      fc.record(Object.fromEntries(controls.map(({ id }) => [id, finding]))),
      fc.subarray(features),
      fc.array(fc.tuple(fc.constantFrom("high", "medium"), fc.constantFrom(...idsOf(controls)), maybe(features))),
    )
    .map(([findings, lacking, risks]) => {
      const lacked = controls
        .filter(({ feature }) => lacking.includes(feature))
        .map(({ id }) => [id, "not-applicable"]);
      const more = risks.map(([severity, control, feature], index) =>
        risk(
          `risk-${index}-x`,
          severity,
          `Control: ${control}`,
          `Fix: \`turn_on("${control}")\``,
          ...(feature ? [`Feature: ${feature}`] : []),
        ),
      );
      return rated("k", { ...findings, ...Object.fromEntries(lacked) }, more.join(""));
    });
  const some = (values) => fc.option(fc.subarray(values, { minLength: 1 }), { freq: 2 });
  const reader = fc
    .record({ scenario: some(idsOf(scenarios)), need: some(idsOf(controls)), use: some(features) })
    .map((keys) => queryString(keys));
  fc.assert(fc.property(framework, fc.array(reader, { minLength: 3, maxLength: 3 }), expectOneAnswer), {
    seed: 11,
    numRuns: 20,
  });
});
