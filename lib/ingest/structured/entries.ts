/** Findings and risky defaults: a heading, some paragraphs and a list of fields. */
import { quote, type Report } from "../../model/problem";
import { controlsOf, idsOf } from "../../model/rubric";
import type { Control, Dimension, Rubric } from "../../model/schema";
import type { Draft } from "../draft";
import { homeOf, readRating } from "../headings";
import { asParagraph } from "../markdown/paragraphs";
import { toId } from "../spelling";
import type { Body } from "./fields";

/** Controls that are younger than format 1. A file may use their names for headings and risky defaults of its own. */
const UNRESERVED = ["no-host-execution", "guards-fail-closed", "bound-approvals", "authenticated-endpoints"];

/** The ids that can only mean a control. */
export function reservedIds(rubric: Rubric): string[] {
  return idsOf(controlsOf(rubric.dimensions)).filter((id) => !UNRESERVED.includes(id));
}

export interface Entry {
  /** What follows the colon in its heading. */
  tail: string;
  /** The dimension whose heading it stands under. */
  under: Dimension | undefined;
  line: number;
  paragraphs: string[];
  values: Body["values"];
  /** Takes a part that it must have and has not. */
  lacks: Report;
}

/** Gives the name that comments under it are kept by, or null where it could not be added. */
export function addFinding(control: Control, entry: Entry, draft: Draft): string | null {
  const { tail, under, line, paragraphs, values, lacks } = entry;
  const { rubric, report } = draft.context;
  const { id } = control;
  const home = homeOf(id, rubric);
  const stated = readRating(tail, line, report);
  if (home !== under)
    report(line, `${id} ${under ? `under "${under.name}"` : "outside any dimension"}`, `it under "${home?.name}"`);
  if (!stated || !home) return null;
  const { rating, partial, suggested, remark } = stated;
  const { findings } = draft.section(home.id);
  const note = [...(remark ? [asParagraph(remark)] : []), ...paragraphs].join("\n\n");
  const [unset, unexplained] = [rating === "opt-in" && !values.enable, partial && !note];
  if (suggested) report(line, `${id} marked as suggested`, "suggested on a dimension's heading only");
  if (unset) lacks(line, `${id} rated opt-in without a setting`, '"- Enable:" with the switch that turns it on');
  if (unexplained) lacks(line, `${id} partial without a note`, "a note that says where it holds");
  if (findings.some((finding) => finding.control === id))
    report(line, `a second finding for ${id}`, "one finding for each control");
  else if (!unset && !unexplained) {
    const blank = { value: null, enable: null, package: null, since: null, observed: null, feature: null };
    findings.push(Object.assign({ control: id, rating, partial, note, ...blank }, values, { control: id }));
    return `finding:${id}`;
  }
  return null;
}

export function addRiskyDefault(entry: Entry, taken: Set<string>, draft: Draft): string | null {
  const { tail, under, line, paragraphs, values, lacks } = entry;
  const { rubric, report } = draft.context;
  const bracket = tail.lastIndexOf("(");
  const id = toId(bracket < 0 ? tail : tail.slice(0, bracket));
  const severity = bracket < 0 ? "" : toId(tail.slice(bracket));
  const dimension = (under ?? homeOf(values.control, rubric))?.id;
  const effect = paragraphs.join("\n\n");
  if (!/^[a-z0-9-]+$/.test(id)) report(line, `the id ${quote(id)}`, "an id of a-z, 0-9 and hyphens");
  // A plan's ticks name controls and risky defaults in one list.
  if (taken.has(id) || reservedIds(rubric).includes(id))
    report(line, `the id ${quote(id)} in use already`, "an id that no control or other risky default has");
  taken.add(id);
  if (!effect) lacks(line, `the risky default ${quote(id)} without its effect`, "a sentence on what it does");
  if (!dimension) report(line, "a risky default outside any dimension", "it under a dimension's heading");
  if (severity !== "high" && severity !== "medium")
    report(line, severity ? `the severity ${quote(severity)}` : "no severity", "(high) or (medium) after the id");
  else if (dimension && effect) {
    const blank = { control: null, when: null, fix: null, test: null, feature: null };
    draft.riskyDefaults.push({ id, dimension, severity, effect, ...blank, ...values });
    return `risk:${id}`;
  }
  return null;
}
