import { expect, test } from "vitest";
import { latestOf, phrase, toolsOf } from "./dialect";

const react = { calls: "react" };
const instructions = {
  role: "other",
  text: "Tool Name: find_order\nTool Arguments: {}\nTool Name: Read a page\nObservation: the result",
};
const incoming = (...messages) => ({ messages: [instructions, ...messages], tools: [], format: null });

test("a ReAct agent offers the tools that its instructions list", () => {
  expect(toolsOf(incoming(), react).map(({ name }) => name)).toEqual(["find_order", "Read a page"]);
});

test("a ReAct agent's result is what follows the model's own words", () => {
  const said = phrase({ tool: "find_order", arguments: { note: "a\nObservation: b" } }, "find_order", react);
  expect(said).toContain('Action: find_order\nAction Input: {"note":');
  expect(latestOf(incoming({ role: "model", text: `${said}\nObservation: It left\ntoday.` }), react)).toBe(
    "It left\ntoday.",
  );
});
