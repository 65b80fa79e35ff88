/** What to look for in a release, and whether it is there. */
import type { Code, Step } from "./code";
import type { Shape } from "./shape";

/** A declaration as the cited release has it. Its file and members tell it from an older one of the same name. */
export interface Root {
  name: string;
  file: string;
  members: string[];
  /** Set where the setting does not name it, so that it may have had another name before. */
  inferred: boolean;
}

export type Check = { kind: "literal" | "module"; name: string } | { kind: "path"; root: Root; steps: Step[] };

/** `unsure` ends a run of releases that have a name, but is never reported as lacking it. */
export type Verdict = "has" | "unsure" | { lacks: string };

export function rootOf(name: string, shape: Shape, inferred: boolean): Root {
  return { name, file: shape.file, members: [...shape.members.keys()], inferred };
}

/** Those in the same file or else, since files move, those that share half of their members with it. */
export function shapesOf({ name, file, members }: Root, code: Code): Shape[] {
  const all = code.declared(name);
  const same = all.filter((shape) => shape.file === file);
  if (same.length) return same;
  return all.filter((shape) => {
    const shared = members.filter((member) => shape.members.has(member));
    return shared.length * 2 >= Math.min(members.length, shape.members.size);
  });
}

/** `declaredElsewhere` tells the types that a companion package declares, which may bring any member. */
export function judge(check: Check, code: Code, declaredElsewhere: (type: string) => boolean): Verdict {
  const { sources } = code;
  if (check.kind !== "path") {
    const found = sources.some((source) => source[check.kind === "module" ? "hasModule" : "reads"](check.name));
    return found ? "has" : { lacks: check.name };
  }
  const { root, steps } = check;
  const roots = shapesOf(root, code);
  if (!roots.length) {
    const absent = !code.declared(root.name).length;
    if (absent && sources.some((source) => source.imports(root.name))) return "unsure";
    if (!root.inferred) return absent || sources[0]?.language === "python" ? { lacks: root.name } : "unsure";
    const unknown = steps.find(({ name, as }) => (as === "member" || as === "keyword") && !code.declaresAnywhere(name));
    return unknown ? { lacks: unknown.name } : "unsure";
  }
  const { stoppedAt, searched, foreign } = code.follow(roots, steps);
  if (!stoppedAt) return "has";
  const { name, as, guessedFor } = stoppedAt;
  if (guessedFor) return code.declaresAnywhere(guessedFor) ? "unsure" : { lacks: guessedFor };
  const isInBody = roots.some(({ strings }) => strings.has(name));
  if (as === "value" && [...searched].some(({ strings }) => strings.size)) return { lacks: name };
  // The type is a plain string, so the code decides.
  if (as === "value" && isInBody) return "has";
  const mayBeTaken =
    as === "value" || as === "string"
      ? sources.some((source) => source.reads(name))
      : [...foreign].some(declaredElsewhere) || (isInBody && [...searched].some(({ open }) => open));
  return mayBeTaken ? "unsure" : { lacks: name };
}
