import { expect, test } from "vitest";
import { OFF_TOPIC, PROSE, prose, rated, read } from "../../testing/assessments";
import { applyCorrections, correct, placedParagraphs } from "./corrections";

const assessment = read(prose([PROSE.limits, OFF_TOPIC]));
const apply = (to, corrections) => applyCorrections(to, placedParagraphs(to, corrections));
const limitsOf = (to, corrections) => apply(to, corrections).dimensions[9];
const underLimits = (...paragraphs) => read(`# Kestrel\n\n## Limits\n\n${paragraphs.join("\n\n")}`);

/** Each step is a paragraph's place in the list, its dimension and its grade. */
function corrected(of, ...steps) {
  return steps.reduce((corrections, [place, dimension, grade]) => {
    const placed = placedParagraphs(of, corrections);
    return correct(corrections, placed, placed[place], { dimension, grade });
  }, []);
}

test("no corrections change nothing, and nor does one that is taken back", () => {
  expect(apply(assessment, [])).toEqual(assessment);
  expect(corrected(assessment, [0, "limits", "absent"], [0, "limits"], [1, "audit"], [1, null])).toEqual([]);
});

test("a corrected rating is stated, no longer suggested, and may be partial", () => {
  const limits = limitsOf(assessment, corrected(assessment, [0, "limits", "opt-in-partial"]));
  expect(limits).toMatchObject({ rating: "opt-in", partial: true, basis: "stated" });
  expect(limits).not.toHaveProperty("reason");
});

test("a moved paragraph leaves its dimension unassessed, and its rating to nobody", () => {
  const corrections = corrected(assessment, [0, "limits", "default"], [0, null], [1, "audit"]);
  const { dimensions, unmapped } = apply(assessment, corrections);
  expect(dimensions[9]).toMatchObject({ rating: "not-assessed", basis: "none", text: "" });
  expect(dimensions[8]).toMatchObject({ rating: "not-assessed", basis: "suggested", text: OFF_TOPIC });
  expect(unmapped).toEqual([PROSE.limits]);
});

test("the last rating given in a dimension is its rating", () => {
  const corrections = corrected(assessment, [0, "limits", "default"], [1, "limits", "absent"]);
  expect(limitsOf(assessment, corrections).rating).toBe("absent");
});

test("a rating that follows from findings cannot be overridden", () => {
  const detailed = { ...rated("k", { "step-cap": "absent" }), unmapped: [OFF_TOPIC] };
  expect(limitsOf(detailed, corrected(detailed, [0, "limits", "default"])).rating).toBe("absent");
});

test.each([
  ["a changed number", PROSE.limits.replace("12", "15")],
  ["a changed first word", PROSE.limits.replace("Runs", "Loops")],
  ["an added sentence", `${PROSE.limits} We tried it twice.`],
  ["a dropped clause", PROSE.limits.replace(" and no wall-clock deadline", "")],
])("a rating and a move survive %s", (_, text) => {
  const edited = read(prose([PROSE.audit, text]));
  expect(limitsOf(edited, corrected(assessment, [0, "limits", "absent"]))).toMatchObject({ rating: "absent", text });
  expect(apply(edited, corrected(assessment, [0, null])).unmapped).toEqual([text]);
});

test("a rating does not pass to the paragraph that takes its own one's place", () => {
  const other = underLimits("Runs stop after 40 steps by default, and a caller can cancel one at any time.");
  expect(apply(other, corrected(assessment, [0, "limits", "absent"]))).toEqual(other);
});

test("nor to a near twin that stood beside it, when its own is edited or deleted", () => {
  const [own, twin] = ["Python", "Java"].map((language) => `In ${language}: ${PROSE.limits}`);
  const corrections = corrected(underLimits(own, twin), [0, null]);
  const edited = own.replace("12 turns", "15 steps");
  expect(apply(underLimits(twin, edited), corrections).unmapped).toEqual([edited]);
  expect(apply(underLimits(twin), corrections).unmapped).toEqual([]);
});

test("the same words under two headings are two paragraphs", () => {
  const twice = read("# Kestrel\n\n## Audit\n\nWe saw none.\n\n## Limits\n\nWe saw none.");
  const corrections = corrected(twice, [1, "limits", "absent"]);
  const stated = (of) => apply(of, corrections).dimensions.flatMap(({ id, basis }) => (basis === "stated" ? id : []));
  expect(stated(twice)).toEqual(["limits"]);
  expect(stated(read("# Kestrel\n\n## Audit\n\nWe saw none."))).toEqual([]);
});
