/** Findings and risky defaults: a heading, some paragraphs and a list of fields. */
import { quote, type Report } from "../model/problem";
import { controlsOf, idsOf } from "../model/rubric";
import type { Control, Dimension, Rubric } from "../model/schema";
import type { Draft } from "./draft";
import { Fields, FINDING_KEYS, RISK_KEYS } from "./fields";
import { readRating } from "./headings";
import { toId } from "./spelling";

export interface OpenEntry {
  paragraphs: string[];
  fields: Fields;
  close(): void;
}

/** Controls that are younger than format 1. A file may use their names for headings and risky defaults of its own. */
const UNRESERVED = ["no-host-execution", "guards-fail-closed", "bound-approvals", "authenticated-endpoints"];

/** The ids that can only mean a control. */
export function reservedIds(rubric: Rubric): string[] {
  return idsOf(controlsOf(rubric.dimensions)).filter((id) => !UNRESERVED.includes(id));
}

export function namedControl(label: string, rubric: Rubric): Control | undefined {
  const id = toId(label);
  const controls = controlsOf(rubric.dimensions);
  return controls.find((control) => control.id === id) ?? controls.find((control) => toId(control.name) === id);
}

function homeOf(control: string | null, rubric: Rubric): Dimension | undefined {
  return rubric.dimensions.find((dimension) => dimension.controls.some(({ id }) => id === control));
}

interface Place {
  draft: Draft;
  /** The dimension whose heading this stands under. */
  under: Dimension | undefined;
  line: number;
  report: Report;
}

export function openFinding(control: Control, tail: string, { draft, under, line, report }: Place): OpenEntry {
  const home = homeOf(control.id, draft.rubric);
  const stated = readRating(tail, line, report);
  const paragraphs: string[] = [];
  const fields = new Fields(FINDING_KEYS, draft.rubric, report);
  if (home !== under) {
    report(
      line,
      `${control.id} ${under ? `under "${under.name}"` : "outside any dimension"}`,
      `it under "${home?.name}"`,
    );
  }
  if (stated?.suggested) report(line, `${control.id} marked as suggested`, "suggested on a dimension's heading only");

  const close = (): void => {
    const rest = {
      note: paragraphs.join("\n\n"),
      value: fields.text("Value"),
      enable: fields.text("Enable"),
      package: fields.text("Package"),
      since: fields.text("Since"),
      observed: null,
      ...fields.qualifiers(),
    };
    if (!stated || !home) return;
    const { findings } = draft.section(home.id);
    if (stated.rating === "opt-in" && !rest.enable) {
      report(line, `${control.id} rated opt-in without a setting`, '"- Enable:" with the switch that turns it on');
    }
    if (stated.partial && !rest.note)
      report(line, `${control.id} partial without a note`, "a note that says where it holds");
    if (findings.some((finding) => finding.control === control.id)) {
      report(line, `a second finding for ${control.id}`, "one finding for each control");
    } else findings.push({ control: control.id, rating: stated.rating, partial: stated.partial, ...rest });
  };
  return { paragraphs, fields, close };
}

export function openRiskyDefault(tail: string, { draft, under, line, report }: Place, taken: Set<string>): OpenEntry {
  const bracket = tail.lastIndexOf("(");
  const id = toId(bracket < 0 ? tail : tail.slice(0, bracket));
  const severity = bracket < 0 ? "" : toId(tail.slice(bracket));
  const paragraphs: string[] = [];
  const fields = new Fields(RISK_KEYS, draft.rubric, report);
  if (!/^[a-z0-9-]+$/.test(id)) report(line, `the id ${quote(id)}`, "an id of a-z, 0-9 and hyphens");
  // A plan's ticks name controls and risky defaults in one list.
  if (taken.has(id) || reservedIds(draft.rubric).includes(id)) {
    report(line, `the id ${quote(id)} in use already`, "an id that no control or other risky default has");
  }
  taken.add(id);

  const close = (): void => {
    const control = fields.control();
    const rest = {
      when: fields.text("When"),
      effect: paragraphs.join("\n\n"),
      fix: fields.text("Fix"),
      test: fields.text("Test"),
      ...fields.qualifiers(),
    };
    const dimension = (under ?? homeOf(control, draft.rubric))?.id;
    if (!rest.effect) report(line, `the risky default ${quote(id)} without its effect`, "a sentence on what it does");
    if (!dimension) report(line, "a risky default outside any dimension", "it under a dimension's heading");
    if (severity !== "high" && severity !== "medium") {
      report(line, severity ? `the severity ${quote(severity)}` : "no severity", "(high) or (medium) after the id");
    } else if (dimension) draft.riskyDefaults.push({ id, dimension, control, severity, ...rest });
  };
  return { paragraphs, fields, close };
}
