import { expect, test } from "vitest";
import { outline, rated, risk, scenarios, summarise } from "../../testing/assessments";
import { decisionMarkdown } from "../export/decision";
import { decisionSheet } from "../export/decision-sheet";
import { decisionOn } from "./decision";
import { fitView, rankFits, runnerUp } from "./fit";

function decide(slug, ...assessments) {
  const view = fitView("?need=step-cap,undo,redaction", summarise(...assessments), outline, scenarios);
  const fits = rankFits(view.frameworks, view.needs, outline);
  const candidate = (fit) => fit && { fit, assessment: assessments.find((one) => one.slug === fit.framework.slug) };
  const choice = fits.find(({ framework }) => framework.slug === slug);
  return decisionOn(candidate(choice), candidate(runnerUp(fits, slug)), fits, view, outline);
}

const strong = () =>
  rated(
    "strong",
    {
      "step-cap": "opt-in\n- Package: limits\n- Evidence: a.py:1 (checked 2026-10-08)",
      undo: "default (partial)",
      redaction: "absent",
    },
    risk("leak", "high", "Fix: `leak=False`") + risk("stuck", "high") + risk("chatty", "medium", "Fix: `quiet=True`"),
  );
const weak = rated("weak", { "step-cap": "absent", undo: "absent", redaction: "absent" });
const titles = (entries) => entries.map(({ title }) => title);

test("a record gives what decided it, the conditions and what remains", () => {
  const decision = decide("strong", weak, strong());
  expect(decision.summary).toContain("The runner-up, weak, leaves 1 more open.");
  expect(titles(decision.differences)).toEqual(["Step cap", "Preview or undo"]);
  expect(decision.conditions).toMatchObject([
    { title: "Leak", known: "uncited" },
    { title: "Step cap", known: "checked", text: '`turn_on("step-cap")`. In `limits`.' },
  ]);
  expect(titles(decision.remaining)).toEqual(["Stuck", "Redaction", "Preview or undo"]);
  expect(titles(decision.lesser)).toEqual(["Chatty"]);
});

test("picking a framework that ranks lower says so, and asks for the reason", () => {
  const sheet = decisionSheet(decide("weak", weak, strong()), "");
  expect(sheet.summary).toContain("ranks 2 of 2 frameworks. strong ranks higher.");
  expect(sheet.blanks[0]).toEqual(["Reason for not choosing strong"]);
});

test("differences decided it only where the choice ranks above the other", () => {
  const level = rated("level", { "step-cap": "absent", undo: "default (partial)", redaction: "default" });
  const heading = (slug, other) => decisionSheet(decide(slug, other, strong()), "").differences.title;
  expect(heading("strong", weak)).toBe("What decided it");
  expect(heading("weak", weak)).toBe("How they differ");
  expect(decide("strong", level, strong()).summary).toContain("does not separate it from level");
  expect(heading("strong", level)).toBe("How they differ");
});

test.each([
  ["holds", "observed"],
  ["not-tried", "checked"],
])("a switch whose hardened run %s is %s", (hardened, known) => {
  const assessment = strong();
  const finding = assessment.dimensions
    .flatMap(({ findings }) => findings)
    .find(({ control }) => control === "step-cap");
  finding.observed = { plain: "fails", hardened };
  expect(decide("strong", assessment).conditions[1].known).toBe(known);
});

test("an assessment's text stays text in the markdown", () => {
  const hostile = { ...strong(), name: "<b>![x](https://example.org/x)" };
  const markdown = decisionMarkdown(decisionSheet(decide("weak", weak, hostile), ""), "", "");
  expect(markdown).not.toMatch(/<b>|!\[x/);
});
