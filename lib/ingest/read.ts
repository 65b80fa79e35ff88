import { reporter, type Problem, type Report } from "../model/problem";
import type { Assessment, Rubric } from "../model/schema";
import { blocksOf } from "./blocks";
import { readDetails } from "./details";
import { Draft } from "./draft";
import { frontMatterEntries, splitFrontMatter } from "./front-matter";
import { itemsOf, takeTitle } from "./items";
import { readOutline } from "./outline";
import { resolveDraft } from "./resolve";
import { isSafetyCard, readSafetyCard } from "./safetycard";
import { fileStem, slugFor } from "./slug";
import { checkLength, readSource, withinLimits } from "./source";

export interface Reading {
  /** Null exactly where there are problems. */
  assessment: Assessment | null;
  problems: Problem[];
  /** What was kept as words although it looks like a rating, finding, field or risk. The file still opens. */
  warnings: Problem[];
}

function read(file: string, bytes: Uint8Array, rubric: Rubric, report: Report): Assessment | null {
  const text = readSource(bytes, report);
  if (text === null || !withinLimits(text.split("\n"), report)) return null;
  const frontMatter = splitFrontMatter(text, report);
  if (!frontMatter) return null;
  const stated = readDetails(frontMatterEntries(frontMatter, report), report);
  const blocks = blocksOf(frontMatter.body.split("\n"), report);

  const draft = new Draft(rubric);
  const safetyCard = isSafetyCard(blocks);
  const title = safetyCard ? undefined : takeTitle(blocks, rubric, stated.name);
  const items = itemsOf(blocks, rubric);
  if (!items.every((item) => checkLength(item.text, item.line, report))) return null;
  if (title && stated.name && title !== stated.name) draft.unmapped.push(title);
  if (safetyCard) readSafetyCard(blocks, draft, report);
  else readOutline(items, draft, report);

  Object.assign(draft.details, stated);
  const name = draft.details.name ?? title ?? (fileStem(file) || "Untitled");
  return resolveDraft(draft, { slug: slugFor(file, name), name }, report);
}

/** The one way from a file to an assessment, whatever its depth or layout. It reports every problem that it can. */
export function readAssessment(file: string, bytes: Uint8Array, rubric: Rubric): Reading {
  const problems: Problem[] = [];
  const assessment = read(file, bytes, rubric, reporter(file, problems));
  problems.sort((a, b) => (a.line ?? 0) - (b.line ?? 0));
  return { assessment: problems.length ? null : assessment, problems, warnings: [] };
}

/** The paragraphs of a prose file in the order in which they stand, before any is mapped. */
export function proseParagraphs(bytes: Uint8Array, rubric: Rubric, report: Report): string[] {
  const blocks = blocksOf((readSource(bytes, report) ?? "").split("\n"), report);
  takeTitle(blocks, rubric, undefined);
  return itemsOf(blocks, rubric).flatMap((item) => (item.kind === "paragraph" ? [item.text] : []));
}
