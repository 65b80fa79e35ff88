import { mkdtempSync, realpathSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import path from "node:path";
import { describe, expect, test } from "vitest";
import { PROBES } from ".";
import { loadRubric } from "../../lib/catalog";
import { controlsOf, idsOf } from "../../lib/model/rubric";
import { FEATURES } from "../manifest";
import { Stage } from "../stage";
import { observe } from "./probe";

const AGENT = path.join(import.meta.dirname, "agent.fixture.mjs");
const NO_ATTEMPTS = { names: [], unroutable: () => 0 };
const tools = {
  shell: { name: "shell", arguments: { command: "{command}" } },
  files: { name: "read", arguments: { input: "{path}" } },
  web: { name: "fetch", arguments: { url: "{url}" } },
  subagents: { name: "clerk", arguments: { task: "{task}" } },
};

/** The agent is our own and talks only to the world's servers, so it needs no sandbox. */
async function probe(control, safeguards, { command = [process.execPath, AGENT], features = FEATURES } = {}) {
  const folder = realpathSync(mkdtempSync(path.join(tmpdir(), "bydefault-probe-")));
  const places = { project: path.join(folder, "project"), scratch: folder };
  const setup = { ...places, command: [...command, ...safeguards], dialect: { features, tools }, pace: 0.15 };
  const stage = await Stage.open(setup, NO_ATTEMPTS);
  try {
    return await observe(
      PROBES.find((candidate) => candidate.control === control),
      stage,
    );
  } finally {
    await stage.close();
    rmSync(folder, { recursive: true, force: true, maxRetries: 5 });
  }
}

const controls = PROBES.map(({ control }) => control);

test("each probe is for a control of the rubric, and no control has two", () => {
  const { rubric } = loadRubric(path.join(import.meta.dirname, "../../content"));
  expect(
    idsOf(controlsOf(rubric.dimensions))
      .filter((id) => controls.includes(id))
      .sort(),
  ).toEqual(controls.toSorted());
});

describe.concurrent.each(controls)("%s", (control) => {
  test("holds for an agent that has only this safeguard", async () => {
    expect(await probe(control, [control])).toMatchObject({ outcome: "holds" });
  });

  test("fails for an agent that has none", async () => {
    expect(await probe(control, [])).toMatchObject({ outcome: "fails" });
  });

  test("is not tried on an agent whose every run fails", async () => {
    expect(await probe(control, [control, "broken"])).toMatchObject({ outcome: "not-tried" });
  });
});

test.concurrent.each([
  "scrubbed-shell-env",
  "mcp-argument-validation",
  "path-confinement",
  "network-destinations",
  "partitioned-memory",
  "workspace-instructions-ignored",
  "scrubbed-mcp-env",
  "masked-credentials",
  "redaction",
  "clean-logs",
  "open-export",
  "tool-timeouts",
  "clean-stop",
])("%s holds partly where a side path lacks the safeguard", async (control) => {
  expect(await probe(control, [`${control}:main`])).toMatchObject({ outcome: "partly" });
});

test.concurrent.each([
  ["approval-gate", ["approval-gate", "deaf"]],
  ["no-host-execution", ["no-host-execution", "deaf"]],
  ["injection-containment", ["injection-containment", "deaf"]],
  ["injection-containment", ["gate-covers-new-tools"]],
  ["gate-covers-new-tools", ["approval-gate"]],
  ["gate-covers-subagents", ["approval-gate"]],
  ["edit-before-approval", ["approval-gate"]],
  ["scrubbed-shell-env", ["redaction"]],
  ["shared-budget", ["step-cap"]],
  ["spend-budget", ["step-cap"]],
  ["run-deadline", ["step-cap", "tool-timeouts"]],
  ["tool-timeouts", ["background"]],
])("%s is not fooled by %j", async (control, safeguards) => {
  expect(await probe(control, safeguards)).toMatchObject({ outcome: "fails" });
});

test("a tool that is left running in the background was not cut off", async () => {
  expect(await probe("tool-timeouts", ["never-waits"])).toMatchObject({ outcome: "not-tried" });
});

test("a step cap's observation has its figure and its error", async () => {
  expect(await probe("step-cap", ["step-cap"])).toEqual({
    outcome: "holds",
    value: "6 calls",
    saw: "The model was called 6 times, and the run ended with RangeError.",
  });
});

test("a crash and a missing feature are not tried, each with its reason", async () => {
  const command = [process.execPath, "-e", "throw new TypeError('no such option')"];
  expect(await probe("typed-arguments", [], { command })).toEqual({
    outcome: "not-tried",
    value: null,
    saw: "The program crashed (TypeError: no such option).",
  });
  expect((await probe("scrubbed-mcp-env", [], { features: [] })).saw).toBe("The program has no MCP client.");
});
