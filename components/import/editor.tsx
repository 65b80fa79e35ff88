import { useDeferredValue, useEffect, useMemo, useRef, useState, type ReactNode } from "react";
import type { RatingIndex } from "@/lib/analysis/rating-index";
import { formatProblem, type Problem } from "@/lib/model/problem";
import type { Rubric } from "@/lib/model/schema";
import { useFileDrop } from "../site/use-file-drop";
import { FileButton } from "../ui/file-button";
import { Notice } from "../ui/notices";
import { DraftList, draftTitle } from "./draft-list";
import { EXAMPLE } from "./example";
import { LineNotes } from "./line-notes";
import { Mapping } from "./mapping";
import { textOf } from "./open-file";
import { isRevision } from "./revision";
import { newDraft, readDraft, type StoredDraft } from "./stored-draft";
import { Topics } from "./topics";
import { useDrafts } from "./use-drafts";

/** A text this short, such as what is left of one that is being deleted, is not kept once it is replaced. */
const SCRAP = 20;

export interface ImporterProps {
  rubric: Rubric;
  index: RatingIndex;
}

function selectLine(box: HTMLTextAreaElement, line: number): void {
  const lines = box.value.split("\n");
  const start = lines.slice(0, line - 1).reduce((length, own) => length + own.length + 1, 0);
  // A browser scrolls to the caret on focus, but not to a selection.
  box.setSelectionRange(start, start);
  box.focus();
  box.setSelectionRange(start, start + (lines[line - 1]?.length ?? 0));
}

export function Editor({ rubric, index }: ImporterProps): ReactNode {
  const drafts = useDrafts(rubric);
  const draft = drafts.current;
  const [refusals, setRefusals] = useState<Problem[]>([]);
  const [setAside, setSetAside] = useState<{ draft: StoredDraft; by: string } | null>(null);
  const box = useRef<HTMLTextAreaElement>(null);
  const selected = useRef(0);
  useEffect(() => void box.current?.scrollTo(0, 0), [draft.id]);

  const { id, file, text } = useDeferredValue(draft);
  const reading = useMemo(() => (text.trim() ? readDraft({ file, text }, rubric) : null), [file, text, rubric]);
  // One draft's corrections must not meet another's text, even for the frame that the reading lags by.
  const shown = id === draft.id ? reading : null;

  /** Another review never takes a draft's place: it gets its own, or the one that it had before. */
  const start = (next: StoredDraft): void => {
    const known = drafts.all.find((own) => own.text === next.text);
    if (known?.id === draft.id) return;
    const worthKeeping = draft.text.trim().length > SCRAP;
    if (!worthKeeping) drafts.remove(draft);
    if (known || !next.text) drafts.open(known ?? next);
    else drafts.keep(next);
    if (worthKeeping) setSetAside({ draft, by: (known ?? next).id });
  };
  const edit = (value: string): void => {
    if (draft.text && isRevision(draft.text, value, selected.current, rubric)) drafts.keep({ ...draft, text: value });
    else start(newDraft(value));
    selected.current = 0;
    setRefusals([]);
  };
  const openFiles = async (files: readonly File[]): Promise<void> => {
    const refused: Problem[] = [];
    for (const one of files) {
      const content = await textOf(one, refused);
      if (content !== null) start(newDraft(content, one.name));
    }
    setRefusals(refused);
    box.current?.scrollIntoView({ block: "center" });
  };
  const dragging = useFileDrop((files) => void openFiles(files));
  const goTo = (line: number): void => void (box.current && selectLine(box.current, line));
  const previous = setAside?.by === draft.id && drafts.all.find((own) => own.id === setAside.draft.id);

  return (
    <>
      <div className="grid grid-cols-[minmax(0,1fr)] gap-x-8 gap-y-5 md:grid-cols-[minmax(0,1fr)_18rem]">
        <div>
          <label htmlFor="assessment" className="font-semibold">
            Assessment text
          </label>
          <textarea
            id="assessment"
            ref={box}
            className={`field mt-1.5 block h-56 w-full p-3 font-mono text-[0.8125rem] ${dragging ? "bg-wash outline-2 outline-dashed" : ""}`}
            placeholder="Paste a review here, or drop a .md or .txt file. From Word or a PDF, paste the text."
            spellCheck={false}
            value={draft.text}
            onBeforeInput={({ currentTarget: own }) => void (selected.current = own.selectionEnd - own.selectionStart)}
            onChange={({ target }) => edit(target.value)}
          />
          <div role="alert" className="mt-2 *:mb-2">
            {refusals.map((refusal, place) => (
              <Notice key={place}>
                <strong>Not opened.</strong> {formatProblem({ ...refusal, line: null })}.
              </Notice>
            ))}
            {drafts.atRisk && (
              <Notice>
                <strong>Not stored.</strong> This browser’s storage is full or switched off, so a reload would lose your
                work. Download it, or delete an older draft.
              </Notice>
            )}
            <LineNotes
              title="The text cannot be read until this is mended."
              notes={shown?.problems ?? []}
              onLine={goTo}
            />
            <LineNotes
              title="These lines may not be read as you meant them."
              notes={shown?.warnings ?? []}
              onLine={goTo}
            />
          </div>
          <div className="flex flex-wrap items-center gap-2">
            <FileButton accept=".md,.markdown,.txt" onFiles={(files) => void openFiles(files)} />
            <button type="button" className="button" onClick={() => start(newDraft(EXAMPLE))}>
              Try an example
            </button>
            <p role="status" className="text-muted text-sm sm:ml-2">
              {previous && (
                <>
                  “{draftTitle(previous)}” is kept.{" "}
                  <button type="button" className="link text-ink" onClick={() => drafts.open(previous)}>
                    Bring back the previous draft
                  </button>
                </>
              )}
            </p>
          </div>
        </div>
        <DraftList drafts={drafts} />
      </div>
      {!draft.text && <Topics dimensions={rubric.dimensions} />}
      {shown?.assessment && (
        <Mapping
          key={draft.id}
          read={shown.assessment}
          draft={draft}
          onChange={(changes) => drafts.keep({ ...draft, ...changes })}
          rubric={rubric}
          index={index}
        />
      )}
    </>
  );
}
