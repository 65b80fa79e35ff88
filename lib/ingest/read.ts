import { plainText } from "../model/inline";
import { reporter, type Problem, type Report } from "../model/problem";
import type { Assessment, Rubric } from "../model/schema";
import { Draft } from "./draft";
import { readFrontMatter } from "./front-matter";
import { parseBlocks } from "./markdown/blocks";
import { markdownMarkup, plainMarkup } from "./markdown/markup";
import { asParagraph } from "./markdown/paragraphs";
import { itemsOf, takeTitle } from "./prose/items";
import { readProse } from "./prose/read";
import { resolveDraft } from "./resolve";
import { isSafetyCard, readSafetyCard } from "./safetycard/read";
import { fileStem, slugFor } from "./slug";
import { checkLength, readSource, withinLimits } from "./source";
import { readStructured } from "./structured/read";

export interface Reading {
  /** Null exactly where there are problems. */
  assessment: Assessment | null;
  problems: Problem[];
  /** What was kept as words although it looks like a rating, finding, field or risk. The file still opens. */
  warnings: Problem[];
}

/** By the file's name, and where that does not say, as with pasted text, by whether it has a heading. */
function isPlain(file: string, text: string): boolean {
  return /\.txt$/i.test(file) || !(/\.(md|markdown)$/i.test(file) || /^#{1,6} /m.test(text));
}

function read(file: string, bytes: Uint8Array, rubric: Rubric, report: Report, warn: Report): Assessment | null {
  const text = readSource(bytes, report);
  if (text === null || !withinLimits(text.split("\n"), report)) return null;
  const front = readFrontMatter(text, report, warn);
  if (!front) return null;
  const { details, otherKeys, body } = front;
  const plain = !front.formatted && isPlain(file, body);
  const { blocks, comments } = parseBlocks(body, plain, report, warn);
  const markup = plain ? plainMarkup : markdownMarkup(blocks);

  const draft = new Draft({ rubric, markup, report, warn });
  const safetyCard = isSafetyCard(blocks, rubric);
  const typedTitle = safetyCard ? undefined : takeTitle(blocks, rubric, details.name);
  const items = itemsOf(blocks, rubric);
  if (!items.every((item) => checkLength(item.text, item.line, report))) return null;
  const title = typedTitle && plainText(markup(typedTitle)).trim();
  const saysMore = details.name ? ![title, typedTitle].includes(details.name) : typedTitle?.includes("](");
  if (typedTitle && saysMore) draft.unmapped.push(asParagraph(markup(typedTitle)));
  if (safetyCard) {
    readSafetyCard(blocks, draft);
    draft.comment(
      "top",
      comments.map(({ text }) => text),
    );
  } else readProse(readStructured(items, comments, draft), draft);

  Object.assign(draft.details, details);
  const name = draft.details.name ?? (title || fileStem(file) || "Untitled");
  const assessment = resolveDraft(draft, { slug: slugFor(file, name), name });
  return { ...assessment, ...(otherKeys && { otherKeys }), ...(comments.length > 0 && { comments: draft.comments }) };
}

/** The one way from a file to an assessment, whatever its depth or layout. It reports every problem that it can. */
export function readAssessment(file: string, bytes: Uint8Array, rubric: Rubric): Reading {
  const [problems, warnings]: [Problem[], Problem[]] = [[], []];
  const assessment = read(file, bytes, rubric, reporter(file, problems), reporter(file, warnings));
  for (const list of [problems, warnings]) list.sort((a, b) => (a.line ?? 0) - (b.line ?? 0));
  return { assessment: problems.length ? null : assessment, problems, warnings };
}

/** The paragraphs of a prose file in the order in which they stand, before any is mapped. */
export function proseParagraphs(bytes: Uint8Array, rubric: Rubric, report: Report): string[] {
  const { blocks } = parseBlocks(readSource(bytes, report) ?? "", true, report, () => {});
  takeTitle(blocks, rubric, undefined);
  return itemsOf(blocks, rubric).flatMap((item) => (item.kind === "heading" ? [] : [item.text]));
}
