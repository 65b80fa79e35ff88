/** A file that ran in the lab. */
export interface Program {
  /** From the lab's own folder. */
  path: string;
  text: string;
}

/** A framework's hardened program and all that goes with it. Only its own page carries it. */
export interface Starter {
  slug: string;
  version: string;
  /** The day of the run. */
  date: string;
  runtime: string;
  install: string;
  program: Program;
  /** What the program imports, in place of the reader's own application. */
  application: Program[];
  variants: Program[];
}

export function programName({ path }: Pick<Program, "path">): string {
  return path.slice(path.lastIndexOf("/") + 1);
}

export function findStarter(starters: readonly Starter[], slug: string): Starter | undefined {
  return starters.find((starter) => starter.slug === slug);
}
