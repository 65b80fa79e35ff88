import { printable } from "../lib/model/problem";

/** A result. */
export function print(line: string): void {
  console.log(printable(line));
}

/** Progress, notices and problems go to standard error, so that a result can be piped. */
export function tell(line: string): void {
  console.error(printable(line));
}

/** Reports on work that turns out to take more than two seconds, and then every two seconds. */
export function progress(verb: string): (done: number, total: number) => void {
  let last = Date.now();
  return (done, total) => {
    if (Date.now() - last < 2000) return;
    last = Date.now();
    tell(`${verb} ${done} of ${total}…`);
  };
}
