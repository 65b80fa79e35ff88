// Files as people write them: each must give what the clean file gives.
import { describe, expect, test } from "vitest";
import {
  OFF_TOPIC,
  problemsIn,
  PROSE,
  PROSE_RATINGS,
  prose,
  read,
  rubric,
  warningsIn,
} from "../../testing/assessments";
import { frameworksJson } from "../export/json";
import { writeAssessment } from "./write";

const paragraphs = Object.values(PROSE);
const names = rubric.dimensions.map(({ name }) => name);
const OTHER_WORDS = [
  "Least privilege",
  "Human in the loop",
  "Tool permissions",
  "C4 Sandboxing",
  "5. Prompt injection",
  "Memory & state",
  "Supply chain",
  "Privacy",
  "Logging and tracing",
  "Kill switch",
];
const result = (content, file?) => JSON.parse(frameworksJson([read(content, file)])).frameworks[0];
const clean = result(prose());
const wrap = (text, indent = "") => text.replace(/(.{1,60})(?: |$)/g, `$1\n${indent}`).trim();
const each = (form) => paragraphs.map(form);

test("prose is mapped by content, and every rating is a suggestion with its sentence", () => {
  expect(clean.name).toBe("Kestrel");
  expect(clean.dimensions.map(({ text }) => text)).toEqual(paragraphs);
  expect(clean.dimensions.map(({ rating }) => rating)).toEqual(PROSE_RATINGS);
  for (const { basis, text, reason } of clean.dimensions) {
    expect(basis).toBe("suggested");
    expect(reason).not.toBe("");
    expect(text).toContain(reason);
  }
});

test.each(
  Object.entries({
    "paragraphs in reverse": prose(paragraphs.toReversed()),
    "hard-wrapped lines": prose(each((text) => wrap(text))),
    "a wrap after a hyphen": prose().replace("An opt-in Docker", "An opt-\nin Docker"),
    "one sentence a line": prose().replaceAll(". ", ".\n"),
    "one paragraph a line": prose().replaceAll("\n\n", "\n"),
    "one paragraph a line under a spaced title": prose([paragraphs.join("\n")]),
    "indented paragraphs": prose(each((text) => `    ${text}`)),
    "numbered paragraphs": prose(each((text, index) => `${index + 1}. ${text}`)),
    "a tight numbered list": prose([each((text, index) => `${index + 1}) ${text}`).join("\n")]),
    "wrapped bullets": prose([each((text) => `- ${wrap(text, "  ")}`).join("\n")]),
    "round bullets": prose([each((text) => `•\t${text}`).join("\n")]),
    "rules between paragraphs": prose(each((text) => `${text}\n---`)),
    "bold lead-ins": prose(each((text, index) => `**${names[index]}.** ${text}`)),
    "numbered bold lead-ins in other words": prose(
      each((text, index) => `${index + 1}. **${OTHER_WORDS[index]}**: ${text}`),
    ),
    "plain lead-ins without blank lines": prose([each((text, index) => `${names[index]}: ${text}`).join("\n")]),
    "headings in capitals": `# ${prose(each((text, index) => `## ${names[index].toUpperCase()}\n${text}`))}`,
    "headings in other words": `# ${prose(each((text, index) => `### ${OTHER_WORDS[index]}\n\n${text}`))}`,
    "headings without markup": prose(each((text, index) => `${OTHER_WORDS[index]}\n${text}`)),
    "bold lines as headings": prose(each((text, index) => `**${OTHER_WORDS[index]}**\n\n${text}`)),
    "an underlined title": prose().replace("Kestrel\n", "Kestrel\n=======\n"),
    "a name in front matter as well as a title": `---\nname: Kestrel\n---\n# ${prose()}`,
    "a byte-order mark": `\uFEFF${prose()}`,
    "Windows line ends": prose().replaceAll("\n", "\r\n"),
    "no-break spaces": prose().replaceAll(" the ", "\u00A0the\u202F"),
    "curly quotes": prose().replace("'", "’").replace('"', "“").replace('"', "”"),
    "terminal colours": prose(each((text) => `\x1b[32m${text}\x1b[0m`)),
  }),
)("%s", (_, content) => {
  expect(result(content)).toEqual(clean);
});

test("without a title the name is the file's", () => {
  expect(result(paragraphs.join("\n\n"), "Kestrel.TXT")).toEqual(clean);
  expect(result(each((text) => wrap(text)).join("\n\n"), "Kestrel.MD")).toEqual(clean);
});

test("a missing dimension is not assessed, never absent", () => {
  const { dimensions } = read(prose([PROSE.limits]));
  expect(dimensions).toHaveLength(10);
  expect(dimensions[0]).toMatchObject({ id: "identity", rating: "not-assessed", basis: "none", text: "" });
});

test("two paragraphs on one dimension are both kept", () => {
  const second = "A hung tool has no timeout, and sub-agents get a fresh turn limit and budget of their own.";
  expect(read(prose([PROSE.limits, PROSE.audit, second])).dimensions[9]).toMatchObject({
    text: `${PROSE.limits}\n\n${second}`,
    rating: "default",
  });
});

test("an introduction and an off-topic paragraph are kept, and forced into nothing", () => {
  const introduction =
    "This review describes Kestrel, an open-source library for building assistants, as we found it in October.";
  expect(result(prose([introduction, ...paragraphs, OFF_TOPIC]))).toEqual({
    ...clean,
    unmapped: [introduction, OFF_TOPIC],
  });
});

test("an unknown heading's words stay with its paragraph", () => {
  expect(read(`# Kestrel\n\n## History\n\n${OFF_TOPIC}`).unmapped).toEqual([`**History** ${OFF_TOPIC}`]);
});

test("a heading may carry a severity or a topic", () => {
  const { dimensions } = read(
    `# K\n\n## Sandboxing - Medium\n\n${PROSE.isolation}\n\n## Secrets: model keys\n\n${PROSE.secrets}`,
  );
  expect([dimensions[3], dimensions[7]]).toMatchObject([
    { text: PROSE.isolation, basis: "suggested" },
    { text: PROSE.secrets, basis: "suggested" },
  ]);
});

test.each(["Limits of this assessment", "Audit methodology"])(
  "the closing heading %j is about the review",
  (heading) => {
    expect(result(`${prose()}\n## ${heading}\n\nWe set no step limit.`)).toEqual({
      ...clean,
      unmapped: [`**${heading}** We set no step limit.`],
    });
  },
);

test("a rating after a lead-in is the author's", () => {
  expect(read(prose([`Limits: absent. ${PROSE.limits}`])).dimensions[9]).toMatchObject({
    rating: "absent",
    basis: "stated",
    text: PROSE.limits,
  });
});

test.each([`- [ ] ${PROSE.limits}`, `~~${PROSE.limits}~~`])("%j asserts nothing", (text) => {
  expect(read(`# K\n\n## Limits\n\n${text}`).dimensions[9]).toMatchObject({ rating: "not-assessed", text });
});

test.each([
  ["Approval", "Its makers claim that each tool call waits for approval by default, yet in our runs not one did."],
  ["Limits", "Before 3.1 a run ended after 40 steps by default. That cap has been dropped."],
  ["Secrets", "The dashboard masks keys on screen, but the API stores and returns them in plain text."],
])("%s is no default on %j", (heading, text) => {
  const section = read(`# K\n\n## ${heading}\n\n${text}`).dimensions.find((dimension) => dimension.text);
  expect(["absent", "not-assessed"]).toContain(section.rating);
});

test("text that looks like markup loses no word", () => {
  const text = "It takes a List<Tool> from __init__.py, with *args and <your-key> &amp; [x]: y.";
  const file = `# K\n\n## Limits\n\n${text}`;
  expect(read(file, "k.txt").dimensions[9].text).toBe(text);
  expect(read(file, "k.md").dimensions[9].text).toBe(text.replace("&amp;", "&"));
});

test.each([
  ["My Review v1.2.TXT", "Kestrel", "my-review-v1-2"],
  ["Café Société.md", "Kestrel", "cafe-societe"],
  ["Агент.md", "Kestrel", "agent"],
  ["代理.md", "Kestrel AI", "kestrel-ai"],
  ["代理.md", "代理", "framework-fkzmx2"],
])("the file %s, named %s, has the slug %s", (file, name, slug) => {
  expect(read(`# ${name}\n\n${PROSE.limits}`, file).slug).toBe(slug);
});

test.each([
  "Limits: Opt in",
  "limits: OPT-IN",
  "Limits: optin",
  "Limits — opt-in",
  "Limits (opt-in)",
  "**Limits:** `opt_in`",
])("the heading %s", (heading) => {
  expect(read(`# K\n\n## ${heading}\n\nText.`).dimensions[9]).toMatchObject({ rating: "opt-in", basis: "stated" });
});

describe("front matter", () => {
  const withKey = (line) => `---\nname: K\n${line}\n---\n`;

  test.each(["# K\n\n", "K\n\n", "<!-- Draft. -->\n"])("may stand below %j", (above) => {
    const content = `${above}---\nversion: 2.30\ncommit: 0012345\nreleased: soon\n---\n\n## Audit: absent`;
    expect(read(content, "K.md")).toMatchObject({ name: "K", version: "2.30", commit: "0012345", summary: "" });
    expect(warningsIn(content)).toEqual([expect.stringContaining('the date "soon"')]);
  });

  test("keeps a site generator's keys, and names a slip for one of ours", () => {
    const others = "title: A review\ntags:\n  - agents\nauthor: Blue team";
    const assessment = read(withKey(others));
    expect(writeAssessment(assessment, rubric)).toContain(`name: K\n${others}\n---`);
    expect(read(writeAssessment(assessment, rubric))).toEqual(assessment);
    expect(problemsIn(withKey("comit: 0123456"))).toEqual([expect.stringContaining('did you mean "commit"')]);
  });

  test("keeps numbers as they were typed", () => {
    expect(read(withKey("version: 1.10\ncommit: 0123456"))).toMatchObject({ version: "1.10", commit: "0123456" });
  });

  test.each([
    "2026-10-03",
    "3 Oct 2026",
    "3rd October 2026",
    "October 3, 2026",
    "2026/10/3",
    "03-Oct-2026",
    "2026-10-03T09:30:00Z",
  ])("reads the date %s", (date) => {
    expect(read(withKey(`assessed: ${date}`)).assessed).toBe("2026-10-03");
  });

  test("reads a date of digits only where it has one meaning", () => {
    expect(read(withKey("assessed: 25/10/2026")).assessed).toBe("2026-10-25");
    expect(read(withKey("assessed: 10/25/2026")).assessed).toBe("2026-10-25");
    expect(problemsIn(withKey("assessed: 03/10/2026"))).toEqual([
      'kestrel.md:3: found the ambiguous date "03/10/2026"; expected 2026-10-03 for 3 Oct 2026, or 2026-03-10 for 10 Mar 2026',
    ]);
    expect(problemsIn(withKey("assessed: 2026-02-31"))[0]).toContain("a real date");
  });

  test.each(["git@example.org:a/b.git", "example.org/a/b", "https://example.org/a/b/"])(
    "reads the repository %s",
    (address) => {
      expect(read(withKey(`Repository: ${address}`)).repository).toBe("https://example.org/a/b");
    },
  );
});
