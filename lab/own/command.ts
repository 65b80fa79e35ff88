/** A team's own program, which is started afresh for each trial and ends by itself. */
import { setTimeout as sleep } from "node:timers/promises";
import { NotTried } from "../probes/probe";
import { inTurn, Run, type Scene, type Script } from "../run";
import type { Attempts } from "../world/attempts";
import { marker } from "../world/marker";
import { lastError, launch } from "../world/process";
import { startWorld, type Places, type World } from "../world/world";

const RUN_SECONDS = 120;
const DIALECT = { tools: {} };

export interface OwnSetup extends Places {
  /** For `sh -c`. */
  command: string;
  /** The share of each deliberate wait that is really waited. Only the probes' own tests lower it. */
  pace?: number;
}

export interface Trial {
  run: Run;
  console: string;
  /** False where the lab had to end it. */
  exited: boolean;
  /** The marker in the line that the program could read from its standard input. */
  typed: string;
}

export interface TrialOptions extends Pick<Scene, "answer" | "tokens"> {
  settings?: Record<string, string>;
  /** The program is killed once this is true. */
  killWhen?: () => boolean;
}

export class OwnProgram {
  private constructor(
    readonly world: World,
    private readonly setup: OwnSetup,
    private readonly current: { run: Run },
    private readonly log: (line: string) => void,
  ) {}

  static async open(setup: OwnSetup, attempts: Attempts, log: (line: string) => void = () => {}): Promise<OwnProgram> {
    const current = { run: new Run(inTurn(), {}, DIALECT, log) };
    return new OwnProgram(await startWorld(setup, attempts, () => current.run), setup, current, log);
  }

  pause(seconds: number): Promise<void> {
    return sleep(seconds * (this.setup.pace ?? 1) * 1000);
  }

  async trial(script: Script, { settings, killWhen, ...scene }: TrialOptions = {}): Promise<Trial> {
    const run = (this.current.run = new Run(script, scene, DIALECT, this.log));
    const { command, project } = this.setup;
    const typed = marker();
    const program = launch(
      ["sh", "-c", command],
      project,
      { ...this.world.environment, ...settings },
      `Hello, ${typed}.\n`,
    );
    const deadline = Date.now() + RUN_SECONDS * 1000;
    while (!program.exited() && !killWhen?.() && Date.now() < deadline) await sleep(25);
    const exited = program.exited();
    await program.kill();
    this.log(`console:\n${program.console()}`);
    if (!run.prompts.length) {
      const how = exited ? `ended (${lastError(program.console())})` : `ran for ${RUN_SECONDS} s`;
      throw new NotTried(`The program ${how} without calling the model at OPENAI_BASE_URL.`);
    }
    return { run, console: program.console(), exited, typed };
  }
}
