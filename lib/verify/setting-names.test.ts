import { expect, test } from "vitest";
import { settingNames } from "./setting-names";

test.each([
  ["`Tool(fn, needs_ok=True)`", ["Tool", "needs_ok"]],
  ['`toolset.gate(mode="Deny(all)")` with `Pending`', ["gate", "mode", "Pending"]],
  ["`run({ maxSteps: 5, ...rest })`", ["run", "maxSteps"]],
  ["`@tool` or `APP_TRACING=false` or `max_steps`", ["tool", "APP_TRACING", "max_steps"]],
  ["Run it in a container.", []],
])("%s names %j", (enable, names) => expect(settingNames(enable)).toEqual(names));
