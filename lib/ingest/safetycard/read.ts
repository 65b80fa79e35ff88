/** Reads a full SafetyCard report by its structure. Its scores answer another rubric, and are kept as notes only. */
import { rowsOf } from "../../model/blocks";
import { plainText, spansOf, wordsOf } from "../../model/inline";
import type { Evidence, Rubric } from "../../model/schema";
import { readDetails, type Entry } from "../details";
import type { Draft } from "../draft";
import { permalinkEvidence } from "../evidence";
import { headedDimension, splitHeading } from "../headings";
import type { Block } from "../markdown/blocks";
import { asLeadIn, asParagraph, isListed, storeItems } from "../markdown/paragraphs";
import { unwrap } from "../prose/lines";

const TITLE = /^Defen[sc]e.in.depth score\s*[:—–-]\s*(.+)$/i;
const LABEL = /^\*\*([^*]{1,40}):\*\*\s*/;
const CREDIT = "Facts from SafetyCard's review (safetycard.dev).";
const NO_SURFACE = "SafetyCard found no such surface (SA).";

/** A criterion's heading ends in its score, and each level under it begins "S L2:" or the like. */
const SCORED = /^C\d{1,2}\b.*\s[01]\.\d\d\b/;
const LEVEL = /^\W{0,2}[SCDB] (?:L\d|SA)\b/;

/** The dimension of each criterion that has a heading. */
function criteriaOf(blocks: readonly Block[], rubric: Rubric): Map<string, string> {
  return new Map(
    blocks.flatMap((block) => {
      const code = criterionOf(block);
      const dimension = code && block.kind === "heading" && headedDimension(splitHeading(block.text).label, rubric);
      return dimension ? [[code, dimension.id]] : [];
    }),
  );
}

function titleOf([first]: readonly Block[]): string | undefined {
  return first?.kind === "heading" && !criterionOf(first) && !/^score\b/i.test(first.text) ? first.text : undefined;
}

export function isSafetyCard(blocks: readonly Block[], rubric: Rubric): boolean {
  if (!criteriaOf(blocks, rubric).size) return false;
  const marks = (block: Block): boolean =>
    block.kind === "lines" ? LEVEL.test(block.lines[0] ?? "") : SCORED.test(block.text);
  return TITLE.test(titleOf(blocks) ?? "") || blocks.some(marks);
}

function criterionOf(block: Block): string | null {
  return (block.kind === "heading" && /^\W{0,2}(C\d{1,2})\b/.exec(block.text)?.[1]) || null;
}

function citationsIn(text: string): Evidence[] {
  return spansOf(text).flatMap((span) => (span.kind === "link" && permalinkEvidence(span.href)) || []);
}

function distinct(evidence: readonly Evidence[]): Evidence[] {
  return [...new Map(evidence.map((piece) => [JSON.stringify(piece), piece])).values()];
}

/** The header: `**Repo:** … · **Commit:** … (version) · **Reviewed:** …`, then one labelled line each. */
function readHeader(text: string, line: number, draft: Draft): void {
  const entries: Entry[] = [];
  const add = (key: string, value: string | undefined): void => void (value && entries.push({ key, value, line }));
  for (const part of text.split(/(?: ·)? (?=\*\*[^*]{1,40}:\*\*)/)) {
    const label = LABEL.exec(part)?.[1]?.toLowerCase();
    const value = part.replace(LABEL, "");
    if (label === "repo") add("repository", value.replace(/^\[.*\]\((.*)\)$|^<(.*)>$/, "$1$2"));
    else if (label === "reviewed") add("assessed", value);
    else if (label === "scored configuration") add("configuration", value);
    else if (label === "what it is") draft.summary.push(asParagraph(value));
    else if (label === "commit") {
      const [, commit, release] = /^`?(\w+)`?(?: \((.*)\))?/.exec(value) ?? [];
      const version = release && (/(?<![\w.])v?(\d+\.\d[\w.+-]*)/.exec(release)?.[1] ?? release);
      add("commit", commit ?? value);
      add("version", version);
      if (release && release.replace(/^v/, "") !== version) draft.unmapped.push(`**Release:** ${release}`);
    } else draft.unmapped.push(part);
  }
  Object.assign(draft.details, readDetails(entries, draft.context.warn, draft.context.warn));
}

function readCriticalGap(text: string, draft: Draft, dimensions: ReadonlyMap<string, string>): void {
  const dimension = [...text.matchAll(/\bC\d{1,2}(?=[),;])/g)].map(([code]) => dimensions.get(code)).find(Boolean);
  if (!dimension || /^none\b/i.test(text)) return void draft.unmapped.push(`**Critical gaps:** ${text}`);
  // The citations at its end become evidence. Where searches stand among them, the words stay too.
  const [effect = text, cited = ""] = text.split(/ (?:Evidence:|—) (?=\[)/, 2);
  const onlyLinks = spansOf(cited).every((span) => span.kind === "link" || !/\w/.test(wordsOf([span])));
  draft.riskyDefaults.push({
    id: `critical-gap-${draft.riskyDefaults.length + 1}`,
    dimension,
    control: null,
    severity: "high",
    when: "in the configuration that was assessed",
    effect: onlyLinks ? effect : text,
    fix: null,
    test: null,
    feature: null,
    conflicts: [],
    evidence: distinct(citationsIn(text)),
  });
}

function markNoSurface(table: string, line: number, draft: Draft, dimensions: ReadonlyMap<string, string>): void {
  for (const [code = "", , ...levels] of rowsOf(table)) {
    const dimension = dimensions.get(code);
    if (!dimension || levels.slice(0, 4).join() !== "SA,SA,SA,SA") continue;
    const stated = {
      rating: "not-applicable",
      partial: false,
      suggested: true,
      line,
      report: draft.context.warn,
    } as const;
    Object.assign(draft.section(dimension), { stated, confident: true, reason: NO_SURFACE });
  }
}

export function readSafetyCard(blocks: readonly Block[], draft: Draft): void {
  const { rubric, markup } = draft.context;
  const dimensions = criteriaOf(blocks, rubric);
  const title = titleOf(blocks) && markup(titleOf(blocks) ?? "");
  draft.details = { name: title && plainText(TITLE.exec(title)?.[1] ?? title), credit: CREDIT };
  if (title) draft.unmapped.push(`**SafetyCard:** ${title}`);

  let heading = "";
  let dimension: string | undefined;
  for (const block of blocks.slice(title ? 1 : 0)) {
    if (block.kind === "heading") {
      heading = markup(block.text);
      dimension = dimensions.get(criterionOf(block) ?? "");
      if (dimension) draft.section(dimension).notes.push(`**SafetyCard's score:** ${heading}`);
      else if (!/^critical gaps/i.test(heading)) draft.unmapped.push(asLeadIn(heading));
      continue;
    }
    const running = block.kind === "lines";
    const [stored] = storeItems([running ? { ...block, kind: "paragraph", text: unwrap(block.lines) } : block], markup);
    if (!stored) continue;
    const text = stored.slice(block.prefix.join("").length);
    if (dimension) {
      const section = draft.section(dimension);
      const supports = !running || isListed(block) || LEVEL.test(text) || section.notes.length > 1;
      (supports ? section.notes : section.paragraphs).push(stored);
      section.evidence.push(...citationsIn(text));
    } else if (running && !heading) readHeader(text, block.line, draft);
    else if (running && /^critical gaps/i.test(heading)) readCriticalGap(text, draft, dimensions);
    else if (running && /^score/i.test(heading) && !/^controls where/i.test(text)) draft.summary.push(stored);
    else {
      if (!running) markNoSurface(text, block.line, draft, dimensions);
      draft.unmapped.push(stored);
    }
  }
  for (const id of dimensions.values()) draft.section(id).evidence = distinct(draft.section(id).evidence);
}
