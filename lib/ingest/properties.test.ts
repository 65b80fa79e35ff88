import fc from "fast-check";
import { afterAll, expect, test } from "vitest";
import { attempt, OFF_TOPIC, PROSE, prose, read, rubric } from "../../testing/assessments";
import { assessmentSchema } from "../model/schema";
import { writeAssessment } from "./write";

fc.configureGlobal({ seed: Number(process.env.SEED ?? 20261003), numRuns: Number(process.env.RUNS ?? 300) });
afterAll(() => fc.resetConfigureGlobal());

const AWKWARD = [
  "#",
  "##",
  "-",
  "1.",
  ">",
  "---",
  "```",
  "~~~",
  "|",
  "\\",
  "**",
  "`x`",
  "Value:",
  "Evidence:",
  "Limits:",
  "default",
  "<b>",
  "(high)",
  "@abc",
  "é",
  "代",
  "🙂",
  "=",
  "•",
  ":",
  '"',
  "Other notes",
  "K",
  ...["*", "_", "__init__", "~~", "[a](https://a.b/c)", "<!-- a -->", "\n  -", "\n  1.", "absent"],
];
const word = fc.oneof(fc.constantFrom(...AWKWARD), fc.stringMatching(/^[a-zA-Z]{1,8}\.?$/));
const words = fc.array(word, { minLength: 1, maxLength: 7 }).map((parts) => parts.join(" "));
const paragraph = fc.oneof(
  words,
  words.map((text) => `\\${text}`),
  fc.constantFrom(...Object.values(PROSE), OFF_TOPIC),
);
const lines = (...parts) => fc.tuple(...parts).map((all) => all.flat().join("\n\n"));
const some = (part, maxLength = 2) => fc.array(part, { maxLength });
const item = (key, value = words) => value.map((text) => `- ${key}: ${text}`);

const evidence = fc.oneof(
  item(
    "Evidence",
    fc
      .tuple(fc.constantFrom(" ", ": ", " — ", " line 9 ", " (cited 9) ", " @pkg:npm/@a/b@1.0.0 "), words)
      .map((parts) => `src/a.py${parts.join("")}`),
  ),
  item(
    "Evidence",
    words.map((about) => `src/a.py:3-4 \`name\` @89abcde (checked 2026-10-08) ${about}`),
  ),
  item(
    "Evidence",
    words.map((about) => `\`my docs/a.py:3\` — ${about}`),
  ),
  item(
    "Searched",
    words.map((about) => `\`a|b\` in src/ lib/ — ${about}`),
  ),
);
const rating = fc.constantFrom("default", "Default (partial)", "opt in", "absent", "n/a", "not-assessed");
const section = fc.constantFrom(...rubric.dimensions).chain(({ id, name, aliases, controls }) =>
  lines(
    fc
      .tuple(fc.constantFrom(name, ...aliases), fc.constantFrom("", "", ": absent", ": default (suggested)"))
      .map(([label, tail]) => `## ${label}${tail}`),
    some(paragraph),
    some(evidence, 1),
    some(
      lines(
        fc.tuple(fc.constantFrom(...controls), rating).map(([control, word]) => `### ${control.id}: ${word}`),
        paragraph,
        item("Enable"),
        some(item("Value"), 1),
        some(evidence),
      ),
      1,
    ),
    some(
      lines(
        fc.constant(`### Risky default: bad-${id} (medium)`),
        paragraph,
        item("Fix"),
        item(
          "Conflicts",
          words.map((why) => `undo: ${why}`),
        ),
      ),
      1,
    ),
  ),
);
const frontMatter = fc
  .tuple(words, words)
  .map(([name, version]) => `---\nname: ${JSON.stringify(name)}\nversion: ${JSON.stringify(version)}\n---`);
const file = lines(some(frontMatter, 1), some(paragraph, 4), some(section, 3));

test("writing an assessment and reading it again is the identity", () => {
  fc.assert(
    fc.property(file, (content) => {
      const { assessment } = attempt(content);
      fc.pre(assessment !== null);
      expect(assessmentSchema.parse(assessment)).toEqual(assessment);
      const written = writeAssessment(assessment, rubric);
      expect(read(written)).toEqual(assessment);
      expect(writeAssessment(read(written), rubric)).toBe(written);
    }),
  );
});

test("importing prose loses no word", () => {
  const wordsOf = (text) => text.match(/\p{L}+/gu) ?? [];
  fc.assert(
    fc.property(
      fc.array(paragraph, { minLength: 1, maxLength: 8 }),
      fc.constantFrom("\n", "\n\n"),
      (paragraphs, gap) => {
        const { assessment } = attempt(paragraphs.join(gap));
        fc.pre(assessment !== null);
        // The writer's own heading is left out when nothing stands under it.
        const kept = new Set(wordsOf(`${writeAssessment(assessment, rubric)} other notes`.toLowerCase()));
        expect(wordsOf(paragraphs.join(" ").toLowerCase()).filter((word) => !kept.has(word))).toEqual([]);
      },
    ),
  );
});

test("the order of the paragraphs changes nothing", () => {
  const paragraphs = [...Object.values(PROSE), OFF_TOPIC];
  const inOrder = read(prose(paragraphs));
  fc.assert(
    fc.property(fc.shuffledSubarray(paragraphs, { minLength: paragraphs.length }), (shuffled) => {
      expect(read(prose(shuffled))).toEqual(inOrder);
    }),
    { numRuns: 40 },
  );
});

test("any input gives an assessment or problems, never an exception", () => {
  const spliced = fc
    .tuple(file, fc.nat(), fc.nat(20), fc.string({ unit: "binary", maxLength: 5 }))
    .map(([text, at, cut, noise]) => {
      const place = at % (text.length + 1);
      return text.slice(0, place) + noise + text.slice(place + cut);
    });
  const yaml = fc
    .array(fc.constantFrom(..."[]{}:,-?&*!|>'\"#%@\n ", "name", "__proto__", "\\ud800"), { maxLength: 12 })
    .map((parts) => `---\n${parts.join("")}\n---\n`);
  fc.assert(
    fc.property(
      fc.oneof(spliced, yaml, fc.string({ unit: "binary" }), fc.uint8Array()),
      fc.string(),
      (content, name) => {
        const { assessment, problems } = attempt(content, name);
        expect(assessment === null).toBe(problems.length > 0);
        if (assessment) expect(assessment.slug).toMatch(/^[a-z0-9]+(-[a-z0-9]+)*$/);
      },
    ),
  );
});
