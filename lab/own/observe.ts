/** Runs the probes on a team's own program. The sandbox sees its folder, and the Python and Node that it would use. */
import { existsSync, readlinkSync, lstatSync, realpathSync } from "node:fs";
import { homedir } from "node:os";
import path from "node:path";
import type { LaneMessage } from "../report";
import { filesOf, runTool } from "../runtimes";
import { runEnclosed, SCRATCH } from "../sandbox";
import type { OwnLane } from "./lane";

const ORIGINAL = "/original";
const SECONDS = 1800;
const COPY_BYTES = 2 ** 31;

const INTERPRETERS = [
  ["python3", "-I", "-S", "-c", "import sys; print(sys.executable)"],
  ["node", "-p", "process.execPath"],
];

/** An executable, and each file that it links to on the way to the real one. */
function linksFrom(file: string): string[] {
  if (!lstatSync(file).isSymbolicLink()) return [file, realpathSync(file)];
  return [file, ...linksFrom(path.resolve(path.dirname(file), readlinkSync(file)))];
}

function isWithin(folder: string, place: string): boolean {
  return path.relative(folder, place).split(path.sep)[0] !== "..";
}

export async function observeCommand(
  command: string,
  folder: string,
  controls: readonly string[],
  receive: (message: LaneMessage) => void,
): Promise<void> {
  if (isWithin(folder, homedir()))
    throw new Error("The program would see your whole home folder. Run this in the program's own folder.");
  const found = await Promise.all(INTERPRETERS.map((ask) => runTool(ask, "").catch(() => "")));
  const interpreters = [".venv/bin/python", "venv/bin/python"]
    .map((file) => path.join(folder, file))
    .concat(found)
    .filter((file) => existsSync(file));
  const visible = interpreters
    .flatMap(linksFrom)
    .flatMap((file) => [path.dirname(file), ...filesOf(file).slice(1), path.resolve(file, "../../pyvenv.cfg")])
    .filter((place) => !isWithin(folder, place) && !isWithin(place, homedir()));
  const input: OwnLane = { command, controls, original: ORIGINAL, project: folder, scratch: SCRATCH };
  const failure = await runEnclosed(
    {
      entry: "own/lane.ts",
      input,
      visible: [...new Set(visible)],
      // The copy has the folder's own name, which the command and a virtual environment may depend on.
      mounts: ["--size", String(COPY_BYTES), "--tmpfs", folder, "--ro-bind", folder, ORIGINAL],
      path: [path.join(folder, "node_modules/.bin"), ...interpreters.map((file) => path.dirname(file))],
      seconds: SECONDS,
    },
    receive,
  );
  if (failure !== null) throw new Error(`The program could not be probed.\n${failure}`);
}
