import { useDeferredValue, useMemo, useState, type ReactNode } from "react";
import type { RatingIndex } from "@/lib/analysis/rating-index";
import { readAssessment } from "@/lib/ingest/read";
import { readSource } from "@/lib/ingest/source";
import { LIMITS } from "@/lib/model/limits";
import { formatProblem, type Problem } from "@/lib/model/problem";
import type { Rubric } from "@/lib/model/schema";
import { Notice } from "../ui/notices";
import { Mapping } from "./mapping";
import { EMPTY_DRAFT, loadDraft, saveDraft, type StoredDraft } from "./stored-draft";

const PROBLEMS_SHOWN = 30;

export interface ImporterProps {
  rubric: Rubric;
  index: RatingIndex;
}

/** A text that shares no line with the one before is another assessment, and must not inherit its corrections. */
function isRevision(before: string, after: string): boolean {
  const lines = new Set(before.split("\n").filter((line) => line.length > 40));
  return (
    after.startsWith(before.slice(0, 40)) ||
    after.split("\n").some((line) => lines.has(line)) ||
    Math.abs(after.length - before.length) === 1
  );
}

export function Editor({ rubric, index }: ImporterProps): ReactNode {
  const [draft, setDraft] = useState(loadDraft);
  const [saved, setSaved] = useState(true);
  const [refusal, setRefusal] = useState<Problem | null>(null);
  /** The draft that was last cleared or replaced, so that a slip loses nothing. */
  const [replaced, setReplaced] = useState<StoredDraft | null>(null);
  const text = useDeferredValue(draft.text);
  const reading = useMemo(
    () => (text.trim() ? readAssessment(draft.file, new TextEncoder().encode(text), rubric) : null),
    [draft.file, text, rubric],
  );
  const problems = refusal ? [refusal] : (reading?.problems ?? []);

  const keep = (next: StoredDraft): void => {
    setDraft(next);
    setSaved(saveDraft(next));
    setRefusal(null);
  };
  const replace = (next: StoredDraft): void => {
    if (draft.text) setReplaced(draft);
    keep(next);
  };
  const openFile = async (file: File | undefined): Promise<void> => {
    if (!file) return;
    const bytes = new Uint8Array(
      await file
        .slice(0, LIMITS.fileBytes + 1)
        .arrayBuffer()
        .catch(() => new ArrayBuffer(0)),
    );
    const content = readSource(bytes, (line, found, expected) =>
      setRefusal({ file: file.name, line, found, expected }),
    );
    if (content !== null) replace({ ...EMPTY_DRAFT, file: file.name, text: content });
  };

  return (
    <div
      onDragOver={(event) => event.dataTransfer.types.includes("Files") && event.preventDefault()}
      onDrop={(event) => {
        if (!event.dataTransfer.files.length) return;
        event.preventDefault();
        void openFile(event.dataTransfer.files[0]);
      }}
    >
      <label htmlFor="assessment" className="font-semibold">
        Assessment text
      </label>
      <textarea
        id="assessment"
        className="field mt-1.5 block h-52 w-full p-3 font-mono text-[0.8125rem]"
        placeholder="Paste a review here, or drop a .md or .txt file. A title and a paragraph on each topic is enough."
        spellCheck={false}
        value={draft.text}
        onChange={({ target: { value } }) =>
          isRevision(draft.text, value) ? keep({ ...draft, text: value }) : replace({ ...EMPTY_DRAFT, text: value })
        }
      />
      <div className="mt-2 mb-3 flex flex-wrap items-center gap-2">
        <label className="button outline-offset-2 has-focus-visible:outline-2">
          Open a file
          <input
            type="file"
            accept=".md,.markdown,.txt"
            className="sr-only"
            onChange={({ target }) => void openFile(target.files?.[0]).then(() => (target.value = ""))}
          />
        </label>
        <button type="button" className="button" disabled={!draft.text} onClick={() => replace(EMPTY_DRAFT)}>
          Clear
        </button>
        {replaced && (
          <button type="button" className="link text-sm" onClick={() => replace(replaced)}>
            Bring back the previous draft
          </button>
        )}
      </div>
      <div role="alert">
        {!saved && <Notice>This browser could not store the draft, so a reload would lose it.</Notice>}
        {problems.slice(0, PROBLEMS_SHOWN).map((problem, place) => (
          <Notice key={place}>{formatProblem({ ...problem, file: problem.file || "Text" })}</Notice>
        ))}
        {problems.length > PROBLEMS_SHOWN && <Notice>And {problems.length - PROBLEMS_SHOWN} more problems.</Notice>}
      </div>
      {reading?.assessment && (
        <Mapping
          read={reading.assessment}
          draft={draft}
          onChange={(changes) => keep({ ...draft, ...changes })}
          rubric={rubric}
          index={index}
        />
      )}
    </div>
  );
}
