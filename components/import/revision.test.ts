import { expect, test } from "vitest";
import { OFF_TOPIC, PROSE, prose, rubric } from "../../testing/assessments";
import { isRevision } from "./revision";

const before = prose();
const other = "A run ends after 40 steps by default.";

test.each([
  ["a letter typed in the title", before.replace("Kestrel", "Kestrels"), 0, true],
  ["most of it deleted", prose([PROSE.identity]), 0, true],
  ["a long addition", before + OFF_TOPIC.repeat(30), 0, true],
  ["its next version pasted over it", before.replaceAll("by default", "as shipped"), before.length, true],
  ["a version with a mistake pasted over it", `${before}\n## Limits: maybe`, before.length, true],
  ["another review that shares a paragraph", `Osprey\n\n${PROSE.identity}\n\n${other}`, before.length, false],
  ["one that shares the title too", prose([PROSE.identity, other]), before.length, false],
  ["the same words under another name", before.replace("Kestrel", "Osprey"), before.length, false],
  ["another review brought back by undo", `Osprey\n\n${other}`, 0, false],
  ["nothing", "\n", 0, false],
])("%s", (_, after, selected, expected) => {
  expect(isRevision(before, after, selected, rubric)).toBe(expected);
});
