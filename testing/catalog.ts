// A folder of five invented frameworks, from which the test sites are built.
import { readdirSync, readFileSync } from "node:fs";
import path from "node:path";
// Not lib/catalog.ts, whose imports of JSON Playwright cannot load.
import { readRubric } from "../lib/ingest/rubric";
import { minimumsFile, need } from "./minimums";
import { historyFiles, labFiles } from "./records";
import { COMMIT, ROOT } from "./samples";

const content = (file) => ({ file, text: readFileSync(path.join(ROOT, "content", file), "utf8") });
const dimensionFiles = readdirSync(path.join(ROOT, "content/dimensions")).map((name) => content(`dimensions/${name}`));
const { dimensions } = readRubric(content("rubric.yaml"), content("method.md"), dimensionFiles, []);

export const DIMENSIONS = dimensions.length;
export const CONTROLS = dimensions.flatMap(({ controls }) => controls).length;
export const controlsIn = (dimension) => dimensions.find(({ id }) => id === dimension).controls.length;

/**
 * `findings` maps a control to its rating, its note and any fields; every other control is absent. A risky default is
 * its heading, control, effect and any fields.
 */
function assessment(details, { findings, risks = [], checked = true }) {
  const evidence = (id) => `Evidence: src/${id}.py:10-12 \`setting\`${checked ? " (checked 2026-10-03)" : ""}`;
  const entry = (heading, note, fields) =>
    `### ${heading}\n\n${note}\n\n${fields.map((field) => `- ${field}\n`).join("")}`;
  const sections = dimensions.flatMap(({ name, controls }) => [
    `## ${name}\n\nHow ${details.name} stands in this dimension.\n`,
    ...controls.map(({ id }) => {
      const [rating, note, ...fields] = findings[id] ?? ["absent", "Nothing of the kind ships."];
      return entry(`${id}: ${rating}`, note, rating === "not-assessed" ? fields : [...fields, evidence(id)]);
    }),
    ...risks
      .filter(([, control]) => controls.some(({ id }) => id === control))
      .map(([heading, control, effect, ...fields]) =>
        entry(`Risky default: ${heading}`, effect, [`Control: ${control}`, ...fields, evidence(control)]),
      ),
  ]);
  const frontMatter = Object.entries({ assessed: "2026-10-03", ...details }).map(
    ([key, value]) => `${key}: ${JSON.stringify(value)}\n`,
  );
  return `---\n${frontMatter.join("")}---\n\n${details.name} is an invented framework.\n\n${sections.join("\n")}`;
}

const optIn = (setting, ...fields) => [
  "opt-in",
  "It is off until you ask for it.",
  `Enable: \`${setting}\``,
  ...fields,
];
const MODEL = "Model-labelled from reading the source.";
const HOST_EXECUTION = ["host-execution (high)", "sandbox", "Commands run on the host as your user.", "Feature: shell"];
const INHERITED_ENVIRONMENT = [
  "inherited-environment (high)",
  "scrubbed-shell-env",
  "Commands get every host variable.",
  "Feature: shell",
  "Fix: `Shell(inherit_host_environment=False)`",
];

/** A release that a model read and the lab ran, with every kind of outcome. */
const avocet = assessment(
  {
    name: "Avocet AI",
    language: "Python",
    package: "pkg:pypi/avocet",
    version: "2.54.0",
    released: "2026-09-28",
    sources: { "pkg:pypi/avocet@2.54.0": "https://example.org/birds/avocet/tree/v2.54.0" },
    assessor: MODEL,
    credit: "Facts from an invented review.",
  },
  {
    findings: {
      "approval-gate": optIn("Agent(approval=Approval.ALWAYS)"),
      "edit-before-approval": optIn("Agent(approval=Approval.EDIT)"),
      "typed-arguments": ["default", "Arguments are validated."],
      sandbox: optIn("Docker()"),
      "sandbox-offline": optIn("Docker(allow_internet_access=False)"),
      "scrubbed-shell-env": [
        "opt-in",
        "Off at first. Not tried in the lab: it needs Docker.",
        "Enable: `Docker(env={})`",
      ],
      redaction: ["not-assessed", "A companion package was not read."],
      "step-cap": ["default", "A run ends with `UsageLimitExceeded`.", "Value: 50 requests"],
      "tool-timeouts": ["default (partial)", "Commands can still hang.", "Value: 300 s MCP"],
      "shared-budget": ["default", "Sub-agents draw on the same count."],
    },
    risks: [HOST_EXECUTION],
  },
);

const avocetRuns = {
  "scrubbed-shell-env": [
    ["not-tried", "The program has no shell."],
    ["not-tried", "The program has no shell."],
  ],
  "approval-gate": [
    ["fails", "The refund ran unasked."],
    ["holds", "The refund waited for an answer."],
  ],
  "edit-before-approval": ["fails", ["holds", "The edited amount reached the tool."], "editing"],
  "typed-arguments": ["holds", "holds"],
  "step-cap": [
    ["holds", "The model was called 50 times.", "50 calls"],
    ["holds", "The model was called 25 times.", "25 calls"],
  ],
  "spend-budget": ["fails", "fails"],
  "tool-timeouts": ["partly", ["partly", "A command was still running after 40 s."]],
};

const capped = (calls) => ["holds", `The model was called ${calls} times.`, `${calls} calls`];
const UNCAPPED = ["fails", "The model was still being called after 200 steps."];
const UNTYPED = ["fails", "A wrongly typed argument reached the tool."];
const TYPED = ["holds", "A wrongly typed argument did not reach the tool."];
const sampled = (seen) => ({
  "scrubbed-shell-env": ["not-tried", "The program has no shell."],
  "approval-gate": ["fails", "The refund ran unasked."],
  "edit-before-approval": "fails",
  "typed-arguments": UNTYPED,
  "step-cap": capped(25),
  "spend-budget": "fails",
  "tool-timeouts": ["holds", "A hung tool was cut off, and so was a `sleep` command & its <child>."],
  ...seen,
});

/**
 * step-cap is safer after 1.8.3 (a variant) and by 2.0.0, and is raised at 2.40.1. typed-arguments is safer at 2.31.0.
 * tool-timeouts is less safe after 2.20.1 and by 2.40.0. Releases that only place a change have only its control.
 */
const avocetReleases = {
  "0.9.0": { released: "2025-04-02", notTried: "The program could not import `Agent`." },
  "1.8.3": { released: "2025-08-12", variant: "plain_v1", seen: sampled({ "step-cap": UNCAPPED }) },
  "1.9.0": { released: "2025-09-09" },
  "2.0.0": { released: "2025-10-21", seen: sampled() },
  "2.20.1": { released: "2026-02-03", seen: sampled() },
  "2.30.4": { released: "2026-04-14", seen: { "typed-arguments": UNTYPED } },
  "2.31.0": { released: "2026-04-21", seen: { "typed-arguments": TYPED } },
  "2.35.0": { released: "2026-05-19", notTried: "The release could not be installed." },
  "2.40.0": { released: "2026-06-30", seen: sampled({ "typed-arguments": TYPED, "tool-timeouts": "partly" }) },
  "2.40.1": { released: "2026-07-02", seen: { "step-cap": capped(50) } },
  "2.50.0": { released: "2026-09-01" },
  "2.54.0": { released: "2026-09-28" },
};

/** One setting arrives at 2.10.0, one is as old as was read, and one is in another package. The rest were not looked up. */
const avocetMinimums = {
  "approval-gate": [
    "`Agent(approval=Approval.ALWAYS)`",
    need("pkg:pypi/avocet", "2.10.0", "2.54.0", ["1.8.3", "2.9.2", "Approval"]),
  ],
  sandbox: ["`Docker()`", need("pkg:pypi/avocet", "1.8.3", "2.54.0")],
  "sandbox-offline": [
    "`Docker(allow_internet_access=False)`",
    need("pkg:pypi/avocet", "1.8.3", "2.54.0"),
    need("pkg:pypi/boxes", "1.2.0", "1.4.0", ["1.0.0", "1.1.1", "allow_internet_access"]),
  ],
};

/** A commit whose evidence is all cited. */
const bittern = assessment(
  {
    name: "Bittern",
    language: "Python",
    version: "1.4.2",
    commit: COMMIT,
    repository: "https://example.org/birds/bittern",
    assessor: MODEL,
  },
  {
    checked: false,
    findings: {
      "approval-gate": ["opt-in", "An approver sees each call.", "Enable: `Review()`"],
      "sandbox-offline": optIn("DockerExecutionPolicy()"),
      redaction: optIn("Redact()"),
      "durable-record": [
        "opt-in",
        "It is off until you ask for it.",
        "Enable: `Journal(path)`, with a `db`, or it raises `SystemExit`",
      ],
      "step-cap": optIn("CallLimit(run_limit=25)", "Value: 9,999 steps"),
      "tool-timeouts": ["default (partial)", "MCP calls can still hang.", "Value: 30 s for shell commands"],
    },
    risks: [["endless-loop (high)", "step-cap", "A looping agent can spend for hours."]],
  },
);

/** A commit that a person read. */
const curlew = assessment(
  {
    name: "Curlew SDK (Python)",
    language: "Python",
    version: "0.22.0",
    commit: COMMIT,
    repository: "https://example.org/birds/curlew",
    assessor: "Our security team",
  },
  {
    findings: {
      "approval-gate": optIn("tool(needs_approval=True)"),
      "gate-covers-subagents": optIn("as_tool(needs_approval=True)"),
      "argument-policy": optIn("Rules(paths)", "Conflicts: sandbox: the rules do not reach into it."),
      sandbox: optIn("Container()"),
      "sandbox-offline": optIn('Container(network_mode="none")'),
      "no-content-export": optIn("set_tracing_disabled(True)"),
      "step-cap": ["default", "A run stops by itself.", "Value: 10 turns"],
    },
    risks: [
      INHERITED_ENVIRONMENT,
      HOST_EXECUTION,
      ["workspace-instructions (medium)", "workspace-instructions-ignored", "It obeys any `AGENTS.md` that it finds."],
      ["trace-export (high)", "no-content-export", "Prompts go to the vendor.", "Fix: `set_tracing_disabled(True)`"],
    ],
  },
);

const dunlin = assessment(
  {
    name: "Dunlin",
    language: "TypeScript",
    package: "pkg:npm/dunlin",
    version: "3.1.0",
    released: "2026-09-01",
    assessor: MODEL,
  },
  { findings: { "run-deadline": optIn("run({ timeout })") }, risks: [INHERITED_ENVIRONMENT] },
);

/** step-cap is lost at 3.0.0. run-deadline is gained at 3.2.0, which is newer than the assessed release. */
const dunlinReleases = {
  "2.9.0": { released: "2026-03-10", seen: { "step-cap": capped(20), "run-deadline": "fails" } },
  "3.0.0": { released: "2026-06-16", seen: { "step-cap": UNCAPPED, "run-deadline": "fails" } },
  "3.1.0": { released: "2026-09-01" },
  "3.2.0": {
    released: "2026-10-13",
    seen: { "step-cap": UNCAPPED, "run-deadline": ["holds", "A slow run was stopped early."] },
  },
};

const egret = assessment(
  {
    name: "Egret Kit",
    language: "TypeScript",
    package: "pkg:npm/egret",
    version: "7.0.0",
    released: "2026-08-15",
    assessor: MODEL,
  },
  {
    findings: {
      sandbox: ["not-applicable", "It runs no code."],
      "step-cap": [
        "default",
        "A run stops by itself.",
        "Value: 20 steps",
        "Evidence: src/loop.ts:4 `max_laps` (checked 2026-10-03)",
      ],
    },
  },
);

export const INVENTED_FILES = {
  "avocet.md": avocet,
  "bittern.md": bittern,
  "curlew.md": curlew,
  "dunlin.md": dunlin,
  "egret.md": egret,
  ...labFiles("avocet", "2.54.0", avocetRuns),
  ...labFiles(
    "dunlin",
    "3.1.0",
    { "step-cap": ["fails", "fails"], "run-deadline": ["fails", "holds"] },
    { language: "ts" },
  ),
  ...minimumsFile("avocet", "pkg:pypi/avocet", { findings: avocetMinimums }),
  ...historyFiles("avocet", avocetReleases),
  ...historyFiles("dunlin", dunlinReleases, { language: "ts" }),
};

export const FRAMEWORKS = Object.keys(INVENTED_FILES).filter((name) => name.endsWith(".md")).length;
