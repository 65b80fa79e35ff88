import { expect, test } from "vitest";
import { outline, rated, risk, scenarios, summarise } from "../../testing/assessments";
import { controlsOf, idsOf } from "../model/rubric";
import { fitView, rankFits, rankLabel, risksThatBite, unmetByAll } from "./fit";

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
