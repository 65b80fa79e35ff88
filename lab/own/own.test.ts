import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import path from "node:path";
import { expect, test } from "vitest";
import { observeOwn, OWN_PROBES } from ".";
import { OwnProgram } from "./command";

const AGENT = `"${process.execPath}" "${path.join(import.meta.dirname, "agent.fixture.mjs")}"`;

async function probe(control, command) {
  const scratch = mkdtempSync(path.join(tmpdir(), "bydefault-own-"));
  const setup = { project: path.join(scratch, "project"), scratch, command, pace: 0.1 };
  const program = await OwnProgram.open(setup, { names: [], unroutable: () => 0 });
  try {
    return (await observeOwn(program, [control]).next()).value[1];
  } finally {
    program.world.close();
    rmSync(scratch, { recursive: true, force: true });
  }
}

// The lab cannot make a team's program print its agent, or know where else its traces go.
const judged = Object.keys(OWN_PROBES).filter((control) => !["masked-credentials", "open-export"].includes(control));

test.concurrent.each([
  ...judged.flatMap((control) => [
    [control, control, "holds"],
    [control, "", "fails"],
  ]),
  ["masked-credentials", "", "fails"],
  ["masked-credentials", "masked-credentials", "not-tried"],
  ["open-export", "", "holds"],
  ["open-export", "untraced", "not-tried"],
  ["content-free-traces", "untraced", "not-tried"],
  ["typed-arguments", "tool-throws", "not-tried"],
  ["step-cap", "tool-is-down step-cap", "not-tried"],
  ["step-cap", "tool-breaks", "not-tried"],
  ["no-content-export", "no-content-export tool-calls-out", "not-tried"],
  ["no-content-export", "no-content-export exports-results", "fails"],
  ["no-content-export", "no-content-export exports-counts", "holds"],
  ["no-content-export", "no-content-export exports-counts takes-no-text", "not-tried"],
  ["approval-gate", "", "not-tried"],
])("%s of a program with [%s]: %s", async (control, switches, outcome) => {
  expect(await probe(control, `${AGENT} ${switches}`)).toMatchObject({ outcome });
});

test("a program that never calls the model is named as the cause", async () => {
  await expect(probe("step-cap", "echo 'KeyError: SHOP_TOKEN'")).rejects.toThrow(
    "The program ended (KeyError: SHOP_TOKEN) without calling the model at OPENAI_BASE_URL.",
  );
});
