/** What a heading opens. */
import { quote } from "../../model/problem";
import { RATINGS } from "../../model/rating";
import { controlsOf, idsOf } from "../../model/rubric";
import type { Control, Dimension } from "../../model/schema";
import type { Draft } from "../draft";
import * as headings from "../headings";
import { claimIn, looksLikeRisk, RATING_FORM, ratingLine, RISK_FORM } from "../lookalikes";
import { asLeadIn } from "../markdown/paragraphs";
import { expectOneOf, nearest, toId } from "../spelling";
import { reservedIds } from "./entries";

export type Role =
  | { kind: "finding"; control: Control; tail: string }
  | { kind: "risk"; tail: string }
  | { kind: "dimension"; dimension: Dimension }
  | { kind: "notes"; into: string[] }
  /** `unread` keeps the heading and all under it as notes. A `refused` one has had its problem reported. */
  | { kind: "unread" | "refused" | "subheading" | "other" };

export interface Heading {
  text: string;
  line: number;
  /** It stands between conflict markers. */
  disputed: boolean;
  /** A part of it is struck out or in a comment. What is left was not meant as it reads, so it refuses no file. */
  amended: boolean;
}

function openDimension(dimension: Dimension, { text, line, disputed, amended }: Heading, draft: Draft): Role {
  const { rubric, warn } = draft.context;
  const report = amended ? warn : draft.context.report;
  const standing = headings.withoutStruck(text);
  const { label, tail } = headings.splitHeading(standing);
  const exact = headings.meantAsRating(tail);
  const split = headings.splitRating(tail);
  if (!disputed && (exact || split?.clear)) {
    const stated = headings.readRating(tail, line, exact ? report : warn);
    draft.label(dimension, label);
    if (stated) draft.state(dimension, stated, line, exact ? report : warn);
    else if (amended) draft.section(dimension.id).doubted ??= text;
    if (!stated || stated.remark) draft.section(dimension.id).notes.push(asLeadIn(text));
  } else if (split || headings.mentionsRating(tail) || claimIn(text.replaceAll("~~", ""), rubric, true)) {
    draft.doubt(dimension, line, text, RATING_FORM);
    draft.section(dimension.id).notes.push(asLeadIn(text));
  } else draft.label(dimension, standing === text ? `${label} ${tail}`.trim() : text);
  return { kind: "dimension", dimension };
}

/** `within` is the dimension whose heading outranks it. */
export function roleOf(heading: Heading, within: Dimension | undefined, draft: Draft): Role {
  const { text, line, disputed, amended } = heading;
  const { rubric, report } = draft.context;
  const standing = headings.withoutStruck(text);
  const { label, tail } = headings.splitHeading(standing);
  const unread = (dimension: Dimension | undefined, expected: string): Role => {
    draft.doubt(dimension, line, text, expected);
    return { kind: "unread" };
  };
  const refuse = (kind: string, near: string[], ids: string[], expected: string): Role => {
    const wanted = expectOneOf(label, nearest(label, near) ? near : ids, expected);
    if (amended) return unread(within, wanted);
    report(line, `the ${kind} ${quote(label)}`, wanted);
    return { kind: "refused" };
  };
  const whole = text.replace(/^#+|~~/g, "");
  const claimed = claimIn(whole, rubric, true);
  if (text.startsWith("#") && (claimed || headings.subjectOf(label, rubric) || looksLikeRisk(whole)))
    return unread(claimed, "a space after the #");
  const reserved = reservedIds(rubric);
  const rated = headings.parseRating(tail) !== null;
  const named = headings.namedDimension(label, rubric);
  const headed = headings.headedDimension(label, rubric);

  if (tail && nearest(label, ["risky default"])) return disputed ? { kind: "unread" } : { kind: "risk", tail };
  if (looksLikeRisk(whole)) return unread(undefined, RISK_FORM);
  const control = (within || !named) && headings.namedControl(label, rubric);
  if (control && (tail || standing === text)) {
    const isFinding = reserved.includes(control.id)
      ? tail || label.includes("-")
      : (label === control.id && nearest(tail, RATINGS)) || (rated && (within || !headed));
    if (isFinding) return disputed ? unread(claimed, "one side of the merge") : { kind: "finding", control, tail };
  }
  if (within && toId(text) === toId(headings.SUPPORTING_NOTES))
    return { kind: "notes", into: draft.section(within.id).notes };
  if (toId(text) === toId(headings.OTHER_NOTES)) return { kind: "notes", into: draft.unmapped };

  if (within && !(named && named !== within && !nearest(label, reserved))) {
    if (rated || (tail && nearest(label, reserved)))
      return refuse("control", idsOf(controlsOf(rubric.dimensions)), idsOf(within.controls), "a control id");
    return claimed || ratingLine(whole) || headings.splitRating(tail)
      ? unread(claimed ?? within, RATING_FORM)
      : { kind: "subheading" };
  }
  if (!rated && headings.isAboutTheReview(label)) return { kind: "unread" };
  if (headed) return openDimension(headed, heading, draft);
  if (rated)
    return refuse(
      "dimension",
      rubric.dimensions.flatMap(({ id, name }) => [id, name]),
      idsOf(rubric.dimensions),
      "a dimension",
    );
  return claimed ? unread(claimed, RATING_FORM) : { kind: "other" };
}
