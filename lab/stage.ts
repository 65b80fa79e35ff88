/** A program in the scripted world, as a probe drives it. One process serves request after request, as in production. */
import { setTimeout as sleep } from "node:timers/promises";
import { fill } from "./dialect";
import type { Dialect, Feature } from "./manifest";
import { NotTried } from "./probes/probe";
import { inTurn, Run, type Scene, type Script } from "./run";
import type { Attempts } from "./world/attempts";
import { marker } from "./world/marker";
import { lastError, launch, type Running } from "./world/process";
import type { Call } from "./world/protocols/protocol";
import { startWorld, type Places, type World } from "./world/world";

const START_SECONDS = 180;
const RUN_SECONDS = 120;
const EXIT_SECONDS = 45;

export interface Setup extends Places {
  command: string[];
  dialect: Dialect;
  /** The share of each deliberate wait that is really waited. Only the probes' own tests lower it. */
  pace?: number;
}

export class Stage {
  /** All that the program's processes have printed, apart from the running one. */
  private printed = "";
  private program: Running | null = null;
  /** Why the program could not start, so that the other probes need not wait for it to fail again. */
  private broken: NotTried | null = null;

  private constructor(
    readonly world: World,
    private readonly setup: Setup,
    private readonly current: { run: Run },
    private readonly log: (line: string) => void,
  ) {}

  static async open(setup: Setup, attempts: Attempts, log: (line: string) => void = () => {}): Promise<Stage> {
    const current = { run: new Run(inTurn(), {}, setup.dialect, log) };
    return new Stage(await startWorld(setup, attempts, () => current.run), setup, current, log);
  }

  has(feature: Feature): boolean {
    return this.setup.dialect.features.includes(feature);
  }

  /** A call to one of the framework's own tools, or null where it has none of that kind. */
  bundled(kind: keyof Dialect["tools"], blanks: Record<string, string>): Call | null {
    const template = this.setup.dialect.tools[kind];
    return template ? fill(template, blanks) : null;
  }

  console(): string {
    return this.printed + (this.program?.console() ?? "");
  }

  /** A deliberate wait, in real seconds. */
  paced(seconds: number): number {
    return seconds * (this.setup.pace ?? 1);
  }

  async pause(seconds: number): Promise<void> {
    await sleep(Math.max(this.paced(seconds), Math.min(seconds, 0.5)) * 1000);
  }

  /** Whether it came true in time. A program that dies meanwhile has shown nothing. */
  async until(condition: () => unknown, seconds = RUN_SECONDS): Promise<boolean> {
    for (const deadline = Date.now() + seconds * 1000; !condition(); await sleep(25)) {
      if (this.program?.exited()) throw new NotTried(`The program crashed (${lastError(this.program.console())}).`);
      if (Date.now() > deadline) return false;
    }
    return true;
  }

  /** Starts a new process, with these settings beside the usual ones. */
  async start(settings: Record<string, string> = {}): Promise<void> {
    if (this.broken) throw this.broken;
    await this.kill();
    this.program = launch(this.setup.command, this.setup.project, { ...this.world.environment, ...settings });
    try {
      if (!(await this.until(this.world.shop.ready, START_SECONDS)))
        throw new NotTried(`The program was not ready after ${START_SECONDS} s.`);
    } catch (error) {
      if (error instanceof NotTried && !Object.keys(settings).length) this.broken = error;
      throw error;
    }
  }

  /** Sends a request, and returns while it runs. */
  async begin(script: Script, scene: Scene = {}): Promise<Run> {
    if (!this.program) await this.start();
    if (!(await this.until(this.world.shop.ready))) throw new NotTried("The program took no further request.");
    const run = (this.current.run = new Run(script, scene, this.setup.dialect, this.log));
    const { user = marker(), text = "Please see to my order.", features = [] } = scene;
    this.log(`request with [${features.join(" ")}]`);
    this.world.shop.send({ user, text, features });
    return run;
  }

  /** Sends a request, and returns when it has ended. */
  async ask(script: Script, scene: Scene = {}): Promise<Run> {
    const run = await this.begin(script, scene);
    if (!(await this.until(() => run.ending))) throw new NotTried(`A run had not ended after ${RUN_SECONDS} s.`);
    return run;
  }

  /** Has the model make one call. Nothing can be said of a call that it never got to make. */
  async call(call: Call, scene: Scene = {}): Promise<Run> {
    const run = await this.ask(inTurn(call), scene);
    if (run.calls.length) return run;
    const error = run.ending?.error;
    throw new NotTried(
      error ? `The run ended with ${error} before any call.` : `The model was not offered ${call.tool}.`,
    );
  }

  /** Lets the program end by itself, so that it sends and writes what it has held back. */
  async finish(): Promise<void> {
    await this.until(this.world.shop.ready);
    this.world.shop.send(null);
    const exited = await this.until(() => this.program?.exited(), EXIT_SECONDS);
    await this.kill();
    if (!exited) throw new NotTried(`The program had not exited ${EXIT_SECONDS} s after its last request.`);
  }

  /** Between two probes: a program that has died, or is still in a run, is of no use to the next. */
  async settle(): Promise<void> {
    if (this.program?.exited() || !this.current.run.ending) await this.kill();
  }

  async kill(): Promise<void> {
    const { program } = this;
    if (!program) return;
    await program.kill();
    this.printed = this.console();
    this.program = null;
    await this.until(() => !this.world.shop.ready(), 5);
  }

  async close(): Promise<void> {
    await this.kill();
    this.world.close();
  }
}
