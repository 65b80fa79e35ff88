/** What a lane tells the lab outside its sandbox. */
import type { Observation } from "../lib/model/record";

export type LaneMessage = { control: string } & ({ observation: Observation } | { log: string });

export function send(message: LaneMessage): void {
  console.log(JSON.stringify(message));
}

/** A scripted tool that hangs would keep the process alive. */
export function leave(): void {
  process.stdout.write("", () => process.exit());
}
