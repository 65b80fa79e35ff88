import type { Details, Evidence, Finding, RiskyDefault, Rubric } from "../model/schema";
import type { StatedRating } from "./headings";

/** What a file says about one dimension, before its rating is settled. */
export interface Section {
  paragraphs: string[];
  notes: string[];
  label: string | null;
  evidence: Evidence[];
  findings: Finding[];
  stated?: StatedRating & { line: number };
  /** Why a stated suggestion was made, where that is not what the mapper would say. */
  reason?: string;
  confident?: boolean;
}

/** What a file says, in whichever layout it came. */
export class Draft {
  details: Partial<Details> = {};
  summary: string[] = [];
  unmapped: string[] = [];
  riskyDefaults: RiskyDefault[] = [];
  private sections = new Map<string, Section>();

  constructor(readonly rubric: Rubric) {}

  section(dimension: string): Section {
    const section = this.sections.get(dimension) ?? {
      paragraphs: [],
      notes: [],
      label: null,
      evidence: [],
      findings: [],
    };
    this.sections.set(dimension, section);
    return section;
  }
}
