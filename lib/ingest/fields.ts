import { quote, type Report } from "../model/problem";
import { controlsOf, idsOf } from "../model/rubric";
import type { Evidence, Finding, Rubric } from "../model/schema";
import { readCitation, readSearch } from "./evidence";
import { expectOneOf, nearest, toId } from "./spelling";

const EVIDENCE_KEYS = ["Evidence", "Searched"];
const QUALIFIER_KEYS = ["Feature", "Conflicts", ...EVIDENCE_KEYS];

export const DIMENSION_KEYS = [...EVIDENCE_KEYS, "Suggested because", "Confident"];
export const FINDING_KEYS = ["Value", "Enable", "Package", "Since", ...QUALIFIER_KEYS];
export const RISK_KEYS = ["When", "Control", "Fix", "Test", ...QUALIFIER_KEYS];
const ALL_KEYS = [...new Set([...DIMENSION_KEYS, ...FINDING_KEYS, ...RISK_KEYS])];

export interface Field {
  key: string;
  value: string;
  line: number;
}

function splitField(text: string): { typed: string; value: string } | null {
  const [, typed, value = ""] = /^\*{0,2}([a-z][a-z ]{1,20}?)\*{0,2} ?:\*{0,2}(?: (.*))?$/i.exec(text) ?? [];
  return typed ? { typed, value: value.trim() } : null;
}

export function parseField(text: string, keys: readonly string[] = ALL_KEYS): Omit<Field, "line"> | null {
  const field = splitField(text);
  const key = field && keys.find((candidate) => toId(candidate) === toId(field.typed));
  return field && key ? { key, value: field.value } : null;
}

/** Reports a list item that is meant as a field but has a misspelt or misplaced key. Other items are prose. */
export function reportStrayField(text: string, keys: readonly string[], line: number, report: Report): boolean {
  const typed = splitField(text)?.typed;
  if (!typed || !nearest(typed, keys === DIMENSION_KEYS ? [...keys, "Enable"] : ALL_KEYS)) return false;
  report(line, `the key ${quote(typed)}`, expectOneOf(typed, keys, "a key that belongs here"));
  return true;
}

/** Reads the `Key: value` items under one heading. */
export class Fields {
  private readonly items: Field[] = [];

  constructor(
    readonly keys: readonly string[],
    private readonly rubric: Rubric,
    private readonly report: Report,
  ) {}

  add(field: Field): void {
    if (field.value) this.items.push(field);
    else this.report(field.line, `an empty ${field.key}`, "a value after the colon");
  }

  private single(key: string): Field | undefined {
    const [first, second] = this.items.filter((item) => item.key === key);
    if (second) this.report(second.line, `a second ${key}`, `one ${key} under each heading`);
    return first;
  }

  private known(value: string, line: number, ids: string[], kind: string): string | null {
    if (ids.includes(toId(value))) return toId(value);
    this.report(line, `the ${kind} ${quote(value)}`, expectOneOf(value, ids, `a ${kind} id`));
    return null;
  }

  text(key: string): string | null {
    return this.single(key)?.value ?? null;
  }

  control(): string | null {
    const field = this.single("Control");
    return field ? this.known(field.value, field.line, idsOf(controlsOf(this.rubric.dimensions)), "control") : null;
  }

  evidence(): Evidence[] {
    return this.items.flatMap(({ key, value, line }) => {
      if (!EVIDENCE_KEYS.includes(key)) return [];
      return (key === "Searched" ? readSearch : readCitation)(value, line, this.report) ?? [];
    });
  }

  qualifiers(): Pick<Finding, "feature" | "conflicts" | "evidence"> {
    const feature = this.single("Feature");
    const conflicts = this.items
      .filter((item) => item.key === "Conflicts")
      .flatMap(({ value, line }) => {
        const [, name = value, why = ""] = /^`?([\w-]+)`?\s*[:,;.—–-]?\s*(.*)$/.exec(value) ?? [];
        const control = this.known(name, line, idsOf(controlsOf(this.rubric.dimensions)), "control");
        return control ? [{ control, why }] : [];
      });
    return {
      feature: feature ? this.known(feature.value, feature.line, idsOf(this.rubric.features), "feature") : null,
      conflicts,
      evidence: this.evidence(),
    };
  }
}
