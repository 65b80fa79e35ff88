import { describe, expect, test } from "vitest";
import { rubric } from "../../../testing/assessments";
import { KEY_CONTROLS } from "./controls";
import { RATED } from "./examples.fixture";
import { suggestRating } from "./index";
import { UNSETTLED } from "./unsettled.fixture";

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

describe.each(Object.entries(UNSETTLED))("suggests nothing from %s", (_kind, examples) => {
  test.each(examples)("%s: %s", (dimension, text) => {
    const { rating, confident, reason } = suggestRating(dimension, [text]);
    expect({ rating, confident }).toEqual({ rating: "not-assessed", confident: false });
    expect(reason).not.toBe("");
    expect(text).toContain(reason);
  });
});

test.each([
  ["isolation", "absent", "The README claims that code runs in a container, but there is no sandbox."],
  ["approval", "absent", "Older releases asked before each call. Today there is no approval step."],
  ["isolation", "opt-in", "By default scripts run on the host. The Docker runner is locked down."],
  ["limits", "default", "You should also set a cost budget. Runs stop after 20 steps."],
  ["audit", "default", "Log entries are written to a database for every tool call."],
  ["audit", "default", "Tracing is optional. Every tool call is saved to SQLite."],
  ["identity", "default", "Before each call the server checks whether the user may perform the action."],
])("still finds the fact: %s is %s in: %s", (dimension, rating, text) => {
  expect(suggestRating(dimension, [text]).rating).toBe(rating);
});

test("a bad default alone is not confident, since a switch may exist", () => {
  const text = "Tool calls run without asking anyone.";
  expect(suggestRating("approval", [text])).toEqual({ rating: "absent", confident: false, reason: text });
});

test("joins a bad default in one paragraph with a switch in another", () => {
  const paragraphs = ["By default commands run on the host.", "An optional container backend exists."];
  expect(suggestRating("isolation", paragraphs)).toEqual({ rating: "opt-in", confident: true, reason: paragraphs[1] });
});

test("leaves paragraphs that disagree to a person", () => {
  const paragraphs = ["Arguments are validated.", "Arguments are not validated."];
  expect(suggestRating("tool-scoping", paragraphs).rating).toBe("not-assessed");
});

test("in a long text, only a sentence about the whole product decides", () => {
  const filler = Array.from({ length: 10 }, (_, index) => `Profile ${index} has a name.`);
  expect(suggestRating("approval", [...filler, "No approval prompts."])).toMatchObject({
    rating: "not-assessed",
    reason: "No approval prompts.",
  });
  expect(suggestRating("approval", [...filler, "There is no approval step anywhere."]).rating).toBe("absent");
});

test("has rules for exactly the rubric's key controls", () => {
  const keys = rubric.dimensions.map(({ id, controls }) => [id, controls.filter(({ key }) => key).map(({ id }) => id)]);
  expect(Object.entries(KEY_CONTROLS).map(([id, controls]) => [id, Object.keys(controls)])).toEqual(keys);
});

test("an unknown dimension or no text is not-assessed", () => {
  expect(suggestRating("constructor", ["Some text."]).rating).toBe("not-assessed");
  expect(suggestRating("audit", [])).toEqual({ rating: "not-assessed", confident: false, reason: "" });
});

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

test.each([
  ["approval", "Once a tool is flagged, the run pauses until a person approves the call."],
  ["approval", "Approval is off by default. The run pauses until a person approves the call."],
  ["isolation", "The sandbox is off by default. Commands then run in a container with no network."],
])("what a safeguard does after its switch is no default: %s: %s", (dimension, text) => {
  expect(suggestRating(dimension, [text]).rating).toBe("opt-in");
});
