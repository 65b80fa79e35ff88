/** Reads a full SafetyCard report by its structure. Its scores answer another rubric, and are kept as notes only. */
import { spansOf, wordsOf } from "../model/inline";
import type { Report } from "../model/problem";
import type { Evidence } from "../model/schema";
import type { Block } from "./blocks";
import { readDetails, type Entry } from "./details";
import type { Draft } from "./draft";
import { permalinkEvidence } from "./evidence";
import { headedDimension, splitHeading } from "./headings";
import { unwrap } from "./lines";

const TITLE = /^Defen[sc]e.in.depth score\s*[:—–-]\s*(.+)$/i;
const LABEL = /^\*\*([^*]{1,40}):\*\*\s*/;
const CREDIT = "Facts from SafetyCard's review (safetycard.dev).";
const NO_SURFACE = "SafetyCard found no such surface (SA).";

export function isSafetyCard(blocks: readonly Block[]): boolean {
  const [first] = blocks;
  return first?.kind === "heading" && TITLE.test(first.text) && blocks.some((block) => criterionOf(block) !== null);
}

function criterionOf(block: Block): string | null {
  return (block.kind === "heading" && /^C\d{1,2}\b/.exec(block.text)?.[0]) || null;
}

function citationsIn(text: string): Evidence[] {
  return spansOf(text).flatMap((span) => (span.kind === "link" && permalinkEvidence(span.href)) || []);
}

function distinct(evidence: readonly Evidence[]): Evidence[] {
  return [...new Map(evidence.map((piece) => [JSON.stringify(piece), piece])).values()];
}

/** The header: `**Repo:** … · **Commit:** … (version) · **Reviewed:** …`, then one labelled line each. */
function readHeader(lines: readonly string[], line: number, draft: Draft, report: Report): void {
  const entries: Entry[] = [];
  const add = (key: string, value: string | undefined): void => void (value && entries.push({ key, value, line }));
  for (const part of unwrap(lines).split(/(?: ·)? (?=\*\*[^*]{1,40}:\*\*)/)) {
    const label = LABEL.exec(part)?.[1]?.toLowerCase();
    const value = part.replace(LABEL, "");
    if (label === "repo") add("repository", value.replace(/^\[.*\]\((.*)\)$|^<(.*)>$/, "$1$2"));
    else if (label === "reviewed") add("assessed", value);
    else if (label === "scored configuration") add("configuration", value);
    else if (label === "what it is") draft.summary.push(value);
    else if (label === "commit") {
      const [, commit, release] = /^`?(\w+)`?(?: \((.*)\))?/.exec(value) ?? [];
      const version = release && (/(?<![\w.])v?(\d+\.\d[\w.+-]*)/.exec(release)?.[1] ?? release);
      add("commit", commit ?? value);
      add("version", version);
      if (release && release.replace(/^v/, "") !== version) draft.unmapped.push(`**Release:** ${release}`);
    } else draft.unmapped.push(part);
  }
  Object.assign(draft.details, readDetails(entries, report));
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
  for (const row of table.split("\n")) {
    const [, code = "", , ...levels] = row.split("|").map((cell) => cell.trim());
    const dimension = dimensions.get(code);
    if (!dimension || levels.slice(0, 4).join() !== "SA,SA,SA,SA") continue;
    const stated = { rating: "not-applicable", partial: false, suggested: true, line } as const;
    Object.assign(draft.section(dimension), { stated, confident: true, reason: NO_SURFACE });
  }
}

export function readSafetyCard(blocks: readonly Block[], draft: Draft, report: Report): void {
  const dimensions = new Map<string, string>();
  for (const block of blocks) {
    const code = criterionOf(block);
    const dimension = block.kind === "heading" && headedDimension(splitHeading(block.text).label, draft.rubric);
    if (code && dimension) dimensions.set(code, dimension.id);
  }

  let heading = "";
  let dimension: string | undefined;
  for (const block of blocks) {
    const text = block.kind === "lines" ? unwrap(block.lines) : block.text;
    const listed = block.kind === "lines" && block.listed;
    if (block === blocks[0]) {
      draft.details = { name: TITLE.exec(text)?.[1], credit: CREDIT };
      draft.unmapped.push(`**SafetyCard:** ${text}`);
    } else if (block.kind === "heading") {
      heading = text;
      dimension = dimensions.get(criterionOf(block) ?? "");
      if (dimension) draft.section(dimension).notes.push(`**SafetyCard's score:** ${text}`);
      else if (!/^critical gaps/i.test(text)) draft.unmapped.push(`**${text}**`);
    } else if (dimension) {
      const section = draft.section(dimension);
      (listed || block.kind === "verbatim" || section.notes.length > 1 ? section.notes : section.paragraphs).push(text);
      section.evidence.push(...citationsIn(text));
    } else if (!heading && block.kind === "lines") readHeader(block.lines, block.line, draft, report);
    else if (/^critical gaps/i.test(heading) && block.kind === "lines") readCriticalGap(text, draft, dimensions);
    else if (/^score/i.test(heading) && block.kind === "lines" && !/^controls where/i.test(text))
      draft.summary.push(text);
    else {
      if (block.kind === "verbatim") markNoSurface(text, block.line, draft, dimensions);
      draft.unmapped.push(text);
    }
  }
  for (const id of dimensions.values()) draft.section(id).evidence = distinct(draft.section(id).evidence);
}
