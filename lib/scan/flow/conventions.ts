/** Ways in which a framework hands the application's own values back to it. Its rules declare them. */
import { literal, UNKNOWN, type Expression, type Place } from "../syntax/tree";

export interface Conventions {
  /** A method that returns, by name, what its instance was given under `setting`. */
  lookups: { method: RegExp; setting: string }[];
  /** Attributes that a decorated class gets from a YAML file, with that file's usual path from the class's own. */
  files: ReadonlyMap<string, string>;
  /** Undefined where the project has no such file, or it is not YAML. */
  readYaml: (path: string) => unknown;
}

const MOST_NESTING = 4;

export function expressionOf(data: unknown, place: Place, depth = 0): Expression {
  if (data === null || typeof data === "string" || typeof data === "number" || typeof data === "boolean")
    return literal(data);
  if (typeof data !== "object" || depth > MOST_NESTING) return UNKNOWN;
  // Lazily, since aliases can make a small file stand for a huge one.
  const entries = Object.entries(data).map(([key, inner]) => {
    let known: Expression | undefined;
    return {
      key,
      get value(): Expression {
        return (known ??= expressionOf(inner, place, depth + 1));
      },
    };
  });
  return { kind: "container", entries, place };
}
