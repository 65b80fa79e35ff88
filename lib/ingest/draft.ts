import { quote, type Report } from "../model/problem";
import type { Details, Dimension, Evidence, Finding, RiskyDefault, Rubric } from "../model/schema";
import { readsAs, type StatedRating } from "./headings";
import type { Markup } from "./markdown/markup";
import { asLeadIn } from "./markdown/paragraphs";
import { toId } from "./spelling";

/** What a file says about one dimension, before its rating is settled. */
export interface Section {
  paragraphs: string[];
  notes: string[];
  label: string | null;
  evidence: Evidence[];
  findings: Finding[];
  /** `report` takes a contradiction of it. */
  stated?: StatedRating & { line: number; report: Report };
  /** Words that seem to rate it and cannot be read. The mapper must not answer in their place. */
  doubted?: string;
  /** Why a stated suggestion was made, where that is not what the mapper would say. */
  reason?: string;
  confident?: boolean;
}

export interface Context {
  rubric: Rubric;
  markup: Markup;
  /** Refuses the file. Only for what format 1 has always refused: a file that has opened must go on opening. */
  report: Report;
  warn: Report;
}

/** What a file says, in whichever layout it came. */
export class Draft {
  details: Partial<Details> = {};
  summary: string[] = [];
  unmapped: string[] = [];
  riskyDefaults: RiskyDefault[] = [];
  comments: Record<string, string> = {};
  private sections = new Map<string, Section>();

  constructor(readonly context: Context) {}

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

  comment(under: string, texts: readonly string[]): void {
    if (texts.length) this.comments[under] = [this.comments[under] ?? [], texts].flat().join("\n\n");
  }

  /** Keeps the author's name for a dimension, where it has words of its own. */
  label(dimension: Dimension, label: string): void {
    const section = this.section(dimension.id);
    const known = toId(section.label ?? dimension.name).split("-");
    const words = toId(label).split("-");
    if (words.every((word) => known.includes(word))) return;
    if (!section.label && readsAs(label, dimension, this.context.rubric)) section.label = label;
    else section.notes.push(asLeadIn(label));
  }

  state(dimension: Dimension, stated: StatedRating, line: number, report: Report): void {
    const section = this.section(dimension.id);
    const earlier = section.stated;
    const { warn } = this.context;
    if (earlier && earlier.rating !== stated.rating) {
      const complain = earlier.report === warn ? warn : report;
      complain(line, `"${dimension.name}" rated ${stated.rating}`, `${earlier.rating}, as on line ${earlier.line}`);
      if (!earlier.suggested) {
        // A heading outranks a line below it. Two such lines cancel out.
        if (earlier.report !== warn) return;
        delete section.stated;
        section.doubted = `Rated both ${earlier.rating} and ${stated.rating}.`;
        return;
      }
    } else if (earlier && (stated.suggested || !earlier.suggested)) return;
    section.stated = { ...stated, line, report };
  }

  /** Names what looks like a rating, finding or risky default and cannot be read. */
  doubt(dimension: Dimension | undefined, line: number, text: string, expected: string): void {
    this.context.warn(line, `${quote(text)}, which was not read`, expected);
    if (dimension) this.section(dimension.id).doubted ??= this.context.markup(text.slice(0, 200).toWellFormed().trim());
  }
}
