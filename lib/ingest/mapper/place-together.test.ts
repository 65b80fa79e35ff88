import { expect, test } from "vitest";
import { OFF_TOPIC, PROSE } from "../../../testing/samples";
import { placeParagraphs } from "./index";

const WANDERING =
  "The agent's commands run in a sandbox container, where each tool call needs a person's approval. Fetched pages can carry a prompt injection, plugins are not pinned, and the code is isolated from the host.";
const { isolation, ...others } = PROSE;

test("a wandering paragraph fills the one dimension that a full text lacks, and no other place", () => {
  expect(placeParagraphs([WANDERING])[0]).toBeNull();
  expect(placeParagraphs([WANDERING, ...Object.values(others)])[0]).toBe("isolation");
  expect(placeParagraphs([WANDERING, isolation, ...Object.values(others)])[0]).toBeNull();
  expect(placeParagraphs([WANDERING, PROSE.audit])[0]).toBeNull();
});

test("an off-topic paragraph never fills a vacancy", () => {
  expect(placeParagraphs([OFF_TOPIC, ...Object.values(others)])[0]).toBeNull();
});
