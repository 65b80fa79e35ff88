import { describe, expect, test } from "vitest";
import { RATED } from "./examples.fixture";
import { suggestRating } from "./index";

describe.each(Object.entries(RATED))("%s", (dimension, examples) => {
  test.each(examples)("%s: %s", (rating, text) => {
    expect(suggestRating(dimension, [text]).rating).toBe(rating);
  });
});

test("gives the deciding sentence as written", () => {
  const reason = "The loop **stops** after 12 `steps`, and you can’t miss it.";
  expect(suggestRating("limits", [`Costs are shown in the footer. ${reason} Timeouts are optional.`])).toEqual({
    rating: "default",
    confident: true,
    reason,
  });
});

test("silence is not-assessed, with the most relevant sentence", () => {
  expect(suggestRating("limits", ["We read the runner. There is no cost budget."])).toEqual({
    rating: "not-assessed",
    confident: false,
    reason: "There is no cost budget.",
  });
});

test.each(["We did not check whether there is a sandbox.", "Does generated code run in a container?"])(
  "establishes nothing from: %s",
  (text) => {
    expect(suggestRating("isolation", [text]).rating).toBe("not-assessed");
  },
);

test.each([
  ["approval", "Tool calls run without asking anyone.", "absent"],
  ["isolation", "Generated code probably runs in a container.", "default"],
  ["limits", "The default step limit is 9,999.", "opt-in"],
  ["secrets", "API keys are masked.", "default"],
])("only guesses at %s from: %s", (dimension, text, rating) => {
  expect(suggestRating(dimension, [text])).toMatchObject({ rating, confident: false });
});

test("joins a bad default in one paragraph with a switch in another", () => {
  const paragraphs = ["By default commands run on the host.", "An optional container backend exists."];
  expect(suggestRating("isolation", paragraphs)).toEqual({ rating: "opt-in", confident: true, reason: paragraphs[1] });
});

test("is cautious and unsure when paragraphs disagree", () => {
  const paragraphs = ["Arguments are validated.", "Arguments are not validated."];
  expect(suggestRating("tool-scoping", paragraphs)).toMatchObject({ rating: "absent", confident: false });
});

test("an unknown dimension or no text is not-assessed", () => {
  expect(suggestRating("constructor", ["Some text."]).rating).toBe("not-assessed");
  expect(suggestRating("audit", [])).toEqual({ rating: "not-assessed", confident: false, reason: "" });
});

// None of these is training data.
test.each([
  ["approval", "default", "Actions that are not marked harmless need confirmation by default."],
  ["approval", "absent", "A confirmation step is offered, but the model decides when to use it."],
  ["isolation", "opt-in", "Scripts use your shell unless it is started with `--jail`, which puts them in a container."],
  ["extensions", "opt-in", "With `verify=True` the loader checks each plugin's checksum."],
  ["secrets", "absent", "Keys are masked. The client uploads all prompts to the vendor, and this cannot be stopped."],
  ["limits", "opt-in", "A run is allowed 400 turns."],
])("%s is %s in: %s", (dimension, rating, text) => {
  expect(suggestRating(dimension, [text]).rating).toBe(rating);
});

test.each(Object.keys(RATED))("text that never touches the key control of %s is not-assessed", (dimension) => {
  const text = "There is no dark theme, and nothing can be resized by default.";
  expect(suggestRating(dimension, [text]).rating).toBe("not-assessed");
});
