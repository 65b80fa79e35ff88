/** Runs probes on an installed framework's programs, each lane of them in a sandbox of its own. */
import path from "node:path";
import type { Observation } from "../lib/model/record";
import { LAB } from "./folder";
import { sourcesOf, variantFor, type Framework } from "./framework";
import type { Installation } from "./install";
import type { Lane } from "./lane";
import { dialectOf } from "./manifest";
import { PROBES } from "./probes";
import type { LaneMessage } from "./report";
import { filesOf } from "./runtimes";
import { runEnclosed, SCRATCH } from "./sandbox";

export const ROLES = ["plain", "hardened"] as const;
export type Role = (typeof ROLES)[number];

/** With the packages inside it, as in a real project: some libraries look for `.env` above their own files. */
const PROJECT = "/project";
const COMPILED = "/compiled";
const LANE_SECONDS = 900;

export interface Listener {
  observed: (role: Role, control: string, observation: Observation) => void;
  log: (role: Role, control: string, line: string) => void;
}

export async function observeProgram(
  framework: Framework,
  { runtime, folder, compiled }: Installation,
  role: Role,
  controls: readonly string[],
  listener: Listener,
): Promise<Map<string, Observation>> {
  const { ecosystem, manifest } = framework;
  const lanes = new Map<string, { program: string; controls: string[] }>();
  for (const { control, waits } of PROBES.filter((probe) => controls.includes(probe.control))) {
    const program = role === "plain" ? framework.plain : (variantFor(framework, control) ?? role + ecosystem.extension);
    const name = waits ? control : program;
    lanes.set(name, { program, controls: [...(lanes.get(name)?.controls ?? []), control] });
  }
  const observations = new Map<string, Observation>();
  // The others wait for the first lane's first observation, and so find the packages compiled.
  let warm = (): void => {};
  const warmed = new Promise<void>((resolve) => (warm = resolve));
  const failures = await Promise.all(
    [...lanes.values()].map(async ({ program, controls: own }, index) => {
      if (index) await warmed;
      const input: Lane = {
        controls: own,
        sources: sourcesOf(framework).map((file) => path.join(LAB, file)),
        command: ecosystem.command(path.basename(program), runtime, PROJECT, COMPILED),
        dialect: dialectOf(manifest, program),
        project: PROJECT,
        scratch: SCRATCH,
      };
      const enclosure = {
        entry: "lane.ts",
        input,
        visible: filesOf(runtime.executable),
        mounts: [
          "--tmpfs",
          PROJECT,
          "--ro-bind",
          folder,
          path.join(PROJECT, ecosystem.installed),
          "--bind",
          compiled,
          COMPILED,
        ],
        path: [path.join(PROJECT, ecosystem.installed, "bin"), path.dirname(runtime.executable)],
        seconds: LANE_SECONDS,
      };
      return runEnclosed<LaneMessage>(enclosure, (message) => {
        if ("log" in message) return listener.log(role, message.control, message.log);
        observations.set(message.control, message.observation);
        listener.observed(role, message.control, message.observation);
        warm();
      }).finally(warm);
    }),
  );
  const failure = failures.find((reason) => reason !== null);
  if (failure !== undefined)
    throw new Error(`The lab itself failed on the ${role} program of ${framework.slug}.\n${failure}`);
  return observations;
}
