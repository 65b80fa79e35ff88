import { expect, test } from "vitest";
import { outline, rated, read, risk, scenarios, summarise } from "../../testing/assessments";
import { controlsOf, idsOf } from "../model/rubric";
import { fitView, leadingFits, rankFits, rankLabel, risksThatBite, unmetByAll } from "./fit";
import { verdictFlags, withScenario } from "./needs";

const profile = (search) => fitView(search, [], outline, scenarios);

test("need replaces the scenario's list, and keeps the reasons that still apply", () => {
  const { needs, custom } = profile("?scenario=coding-agent&need=sandbox,undo");
  expect(custom).toBe(true);
  expect(needs).toMatchObject([
    { id: "sandbox", reason: expect.stringContaining("repository") },
    { id: "undo", reason: null },
  ]);
});

test("partial and unknown are not met, but a safeguard in part is never level with none", () => {
  const { needs } = profile("?need=step-cap,undo,redaction");
  const frameworks = summarise(
    rated("absent", { "step-cap": "absent", undo: "absent" }),
    rated("partial", { "step-cap": "default", undo: "default (partial)" }),
    rated("nothing", { "step-cap": "default", undo: "absent" }),
    rated("unknown", { "step-cap": "default" }),
    rated("met", { "step-cap": "default", undo: "opt-in" }),
  );
  const fits = rankFits(frameworks, needs, outline);
  expect(fits.map((fit) => [fit.framework.slug, fit.left, rankLabel(fit)])).toEqual([
    ["met", 1, "1"],
    ["partial", 2, "2"],
    ["nothing", 2, "3 (tied)"],
    ["unknown", 2, "3 (tied)"],
    ["absent", 3, "5"],
  ]);
  expect(idsOf(unmetByAll(fits, needs))).toEqual(["redaction"]);
});

test("not applicable is left to you only where the whole feature is missing", () => {
  const ofShell = controlsOf(outline).filter(({ feature }) => feature === "shell");
  const none = Object.fromEntries(ofShell.map(({ id }) => [id, "not-applicable"]));
  const frameworks = summarise(rated("no-code", none), rated("remote-only", { ...none, sandbox: "opt-in" }));
  const fits = rankFits(frameworks, profile("?need=scrubbed-shell-env").needs, outline);
  expect(fits.map(({ framework, left }) => [framework.slug, left])).toEqual([
    ["remote-only", 0],
    ["no-code", 1],
  ]);
});

test("a risky default bites if it holds everywhere, or its feature is in use", () => {
  const { riskyDefaults } = rated(
    "k",
    {},
    risk("always", "medium") + risk("mcp-only", "high", "Feature: mcp") + risk("shell-only", "high", "Feature: shell"),
  );
  expect(idsOf(risksThatBite(riskyDefaults, profile("?scenario=coding-agent")))).toEqual(["shell-only", "always"]);
});

test("scenarios combine, and a shared must-have is listed once", () => {
  const { needs, features } = profile("?scenario=regulated-data,support-agent");
  expect(idsOf(needs).filter((id) => id === "durable-record")).toHaveLength(1);
  expect(idsOf(needs)).toEqual(expect.arrayContaining(["approval-gate", "redaction"]));
  expect(features).toEqual(["memory", "tracing"]);
});

test("adding a scenario keeps what the reader added and removed", () => {
  const before = profile("?scenario=unattended-agent&need=step-cap,undo");
  const { need } = withScenario(before, scenarios[0]);
  expect(need).toEqual(expect.arrayContaining(["step-cap", "undo", "approval-gate"]));
  expect(need).not.toContain("spend-budget");
});

test("a prose assessment's dimension ratings speak for its key controls alone, and are marked", () => {
  const text =
    "## Approval gates: opt-in\n\nA flag pauses a call.\n\n## Code-execution isolation: not-applicable\n\nIt runs no code.\n";
  const frameworks = summarise(read(`# Kestrel\n\n${text}`));
  const [{ judged }] = rankFits(frameworks, profile("?need=approval-gate,undo,sandbox").needs, outline);
  expect(judged.map((need) => [need.standing, verdictFlags(need)[0]])).toEqual([
    ["switch", "from the dimension’s rating"],
    ["unknown", undefined],
    ["build", "from the dimension’s rating"],
  ]);
});

test("the whole catalogue is ranked, and a long ranking is not cut within a tie", () => {
  const [weak, strong] = summarise(rated("weak", { undo: "absent" }), rated("strong", { undo: "opt-in" }));
  const copies = (one) => Array.from({ length: 30 }, (_, index) => ({ ...one, slug: `${one.slug}-${index}` }));
  const view = fitView("?need=undo", [...copies(weak), ...copies(strong)], outline, scenarios);
  const shown = leadingFits(rankFits(view.frameworks, view.needs, outline));
  expect(shown.map(({ framework }) => framework.name)).toEqual(Array(30).fill("strong"));
});
