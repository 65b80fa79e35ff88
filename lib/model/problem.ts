export interface Problem {
  file: string;
  /** Null where the problem is with a folder, not with a file's content. */
  line: number | null;
  found: string;
  expected: string;
}

/** Records a problem in the file that is being read. */
export type Report = (line: number, found: string, expected: string) => void;

export function reporter(file: string, problems: Problem[]): Report {
  return (line, found, expected) => problems.push({ file, line, found, expected });
}

/** Text from a file must not move the cursor or recolour the terminal that it is printed in. */
export function printable(text: string): string {
  return text.replace(/\p{Cc}/gu, " ");
}

export function formatProblem({ file, line, found, expected }: Problem): string {
  return printable(`${file}${line === null ? "" : `:${line}`}: found ${found}; expected ${expected}`);
}

export function formatWarning(warning: Problem): string {
  return `warning: ${formatProblem(warning)}`;
}

export function quote(text: string): string {
  return `"${text.length > 60 ? `${text.slice(0, 60).toWellFormed()}…` : text}"`;
}

/** Stops a command with every problem at once. It is printed without a stack trace. */
export class Problems extends Error {
  constructor(readonly problems: readonly Problem[]) {
    super(problems.map(formatProblem).join("\n"));
  }
}
