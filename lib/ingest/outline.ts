/** Files each heading and paragraph of an assessment where it belongs. */
import { quote, type Report } from "../model/problem";
import { RATINGS } from "../model/rating";
import { controlsOf, idsOf } from "../model/rubric";
import type { Dimension } from "../model/schema";
import type { Draft } from "./draft";
import { namedControl, openFinding, openRiskyDefault, reservedIds, type OpenEntry } from "./entries";
import { DIMENSION_KEYS, Fields, FINDING_KEYS, parseField, reportStrayField } from "./fields";
import * as headings from "./headings";
import type { Item } from "./items";
import { placeParagraphs } from "./mapper";
import { expectOneOf, nearest, toId } from "./spelling";

type Heading = Extract<Item, { kind: "heading" }>;
type Paragraph = Extract<Item, { kind: "paragraph" }>;

class Outline {
  /** Where paragraphs go. Null where no heading has said, and each is placed by its content. */
  private target: (Partial<OpenEntry> & { paragraphs: string[] }) | null = null;
  private under: { dimension: Dimension; depth: number } | undefined;
  /** An unknown heading, which is kept as the lead-in of the next paragraph. */
  private pending: string | null = null;
  private readonly loose: string[] = [];
  /** The lead-ins of loose paragraphs, by index. */
  private readonly leads = new Map<number, headings.LeadIn & { line: number }>();
  private looseAboveDimensions: number | null = null;
  private readonly riskIds = new Set<string>();

  constructor(
    private readonly draft: Draft,
    private readonly report: Report,
  ) {}

  private open(target: Outline["target"]): void {
    if (this.pending) (this.target?.paragraphs ?? this.loose).push(`**${this.pending}**`);
    this.pending = null;
    this.target?.close?.();
    this.target = target;
  }

  private label(dimension: Dimension, label: string, stated: headings.StatedRating | null, line: number): void {
    const section = this.draft.section(dimension.id);
    const known = toId(section.label ?? dimension.name).split("-");
    if (
      toId(label)
        .split("-")
        .some((word) => !known.includes(word))
    ) {
      if (!section.label && headings.readsAs(label, dimension, this.draft.rubric)) section.label = label;
      else section.notes.push(`**${label}**`);
    }
    if (!stated) return;
    if (section.stated && section.stated.rating !== stated.rating) {
      this.report(
        line,
        `"${dimension.name}" rated ${stated.rating}`,
        `${section.stated.rating}, as on line ${section.stated.line}`,
      );
    } else section.stated ??= { ...stated, line };
  }

  private openDimension(dimension: Dimension, { depth }: Heading): void {
    const section = this.draft.section(dimension.id);
    const fields = new Fields(DIMENSION_KEYS, this.draft.rubric, this.report);
    const close = (): void => {
      section.evidence = section.evidence.concat(fields.evidence());
      section.reason ??= fields.text("Suggested because") ?? undefined;
      const confident = fields.text("Confident");
      if (confident) section.confident = /^(yes|true)/i.test(confident);
    };
    this.open({ paragraphs: section.paragraphs, fields, close });
    this.under = { dimension, depth };
    this.looseAboveDimensions ??= this.loose.length;
  }

  /** After a heading that could not be read: what stands under it must not raise further problems. */
  private skip(): void {
    this.open({ paragraphs: [], fields: new Fields(FINDING_KEYS, this.draft.rubric, () => {}) });
  }

  heading(heading: Heading): void {
    const { draft, report } = this;
    const { rubric } = draft;
    const { line, depth, text } = heading;
    const { label, tail } = headings.splitHeading(text);
    const within = this.under && depth > this.under.depth ? this.under.dimension : undefined;
    if (!within && depth <= 2) this.under = undefined;
    const place = { draft, under: this.under?.dimension, line, report };
    const controlIds = idsOf(controlsOf(rubric.dimensions));
    const reserved = reservedIds(rubric);
    const rated = headings.parseRating(tail) !== null;

    if (nearest(label, ["risky default"]) && tail) return this.open(openRiskyDefault(tail, place, this.riskIds));
    const named = headings.namedDimension(label, rubric);
    const control = (within || !named) && namedControl(label, rubric);
    if (control) {
      const isFinding = reserved.includes(control.id)
        ? tail || label.includes("-")
        : (label === control.id && nearest(tail, RATINGS)) ||
          (rated && (within || !headings.headedDimension(label, rubric)));
      if (isFinding) return this.open(openFinding(control, tail, place));
    }
    if (within && toId(text) === toId(headings.SUPPORTING_NOTES))
      return this.open({ paragraphs: draft.section(within.id).notes });
    if (toId(text) === toId(headings.OTHER_NOTES)) return this.open({ paragraphs: draft.unmapped });

    if (within && !(named && named !== within && !nearest(label, reserved))) {
      if (rated || (tail && nearest(label, reserved))) {
        report(
          line,
          `the control ${quote(label)}`,
          expectOneOf(label, nearest(label, controlIds) ? controlIds : idsOf(within.controls), "a control id"),
        );
        return this.skip();
      }
      this.openDimension(within, { ...heading, depth: this.under?.depth ?? depth });
      this.pending = text;
      return;
    }

    const dimension = headings.headedDimension(label, rubric);
    if (dimension) {
      // A longer tail is more of the heading ("Limits: steps, time and money"), not a misspelt rating.
      const meantAsRating = rated || (tail !== "" && tail.split(" ").length <= 2);
      this.label(
        dimension,
        meantAsRating ? label : `${label} ${tail}`.trim(),
        meantAsRating ? headings.readRating(tail, line, report) : null,
        line,
      );
      return this.openDimension(dimension, heading);
    }
    if (rated) {
      const names = rubric.dimensions.flatMap(({ id, name }) => [id, name]);
      report(
        line,
        `the dimension ${quote(label)}`,
        expectOneOf(label, nearest(label, names) ? names : idsOf(rubric.dimensions), "a dimension"),
      );
      return this.skip();
    }
    this.under = undefined;
    this.open(null);
    if (!headings.SUMMARY_HEADINGS.includes(toId(text))) this.pending = text;
  }

  paragraph({ text, line, listed }: Paragraph): void {
    const fields = this.target?.fields;
    // Prose under a dimension may well begin "Evidence: …". Only in a list is that a field.
    const field = fields && (listed || fields.keys !== DIMENSION_KEYS) && parseField(text, fields.keys);
    if (field) return fields.add({ ...field, line });
    if (fields && listed && reportStrayField(text, fields.keys, line, this.report)) return;

    const lead = this.target || text.includes("\n") ? null : headings.leadIn(text, this.draft.rubric);
    if (lead && !this.pending && this.looseAboveDimensions === null && lead.rest)
      this.leads.set(this.loose.length, { ...lead, line });
    const paragraphs = this.target?.paragraphs ?? this.loose;
    const own = text.replace(/^\\(?=\S)/, "");
    const joins = this.pending && !own.includes("\n");
    if (this.pending && !joins) paragraphs.push(`**${this.pending}**`);
    paragraphs.push(joins ? `**${this.pending}** ${own}` : own);
    this.pending = null;
  }

  finish(): void {
    this.open(null);
    const { draft } = this;
    const unlabelled: string[] = [];
    this.loose.forEach((text, index) => {
      const lead = this.leads.get(index);
      if (index < (this.looseAboveDimensions ?? 0)) draft.summary.push(text);
      else if (lead) {
        this.label(lead.dimension, lead.label, lead.rating, lead.line);
        draft.section(lead.dimension.id).paragraphs.push(lead.rest);
      } else unlabelled.push(text);
    });
    // Code blocks and tables are not sentences, so the mapper does not see them.
    const placed = placeParagraphs(unlabelled.map((text) => (text.includes("\n") ? "" : text)));
    unlabelled.forEach((text, index) => {
      const dimension = placed[index];
      (dimension ? draft.section(dimension).paragraphs : draft.unmapped).push(text);
    });
  }
}

export function readOutline(items: readonly Item[], draft: Draft, report: Report): void {
  const outline = new Outline(draft, report);
  for (const item of items) {
    if (item.kind === "heading") outline.heading(item);
    else outline.paragraph(item);
  }
  outline.finish();
}
