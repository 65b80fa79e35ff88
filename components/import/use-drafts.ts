import { useEffect, useMemo, useState } from "react";
import type { Rubric } from "@/lib/model/schema";
import { loadDrafts, recallOpen, rememberOpen, removeDraft, saveDraft, upgradeStorage } from "./draft-storage";
import { newDraft, type StoredDraft } from "./stored-draft";

export interface Drafts {
  /** The latest first. */
  all: StoredDraft[];
  /** The one that this tab shows. It is not among the others until it has text. */
  current: StoredDraft;
  /** Whether any exists only in this tab. */
  atRisk: boolean;
  open: (draft: StoredDraft) => void;
  /** Stores it, and opens it. */
  keep: (draft: StoredDraft) => void;
  remove: (draft: StoredDraft) => void;
}

const without = (drafts: readonly StoredDraft[], id: string): StoredDraft[] => drafts.filter((own) => own.id !== id);

export function useDrafts(rubric: Rubric): Drafts {
  const [unsaved, setUnsaved] = useState(() => upgradeStorage(rubric));
  const [stored, setStored] = useState(loadDrafts);
  const all = useMemo(
    () =>
      [...unsaved, ...stored.filter(({ id }) => !unsaved.some((own) => own.id === id))].sort(
        (a, b) => b.changed - a.changed,
      ),
    [stored, unsaved],
  );
  /** What to show if `all` does not have it: a new draft, or one that another tab has deleted. */
  const [opened, setOpened] = useState(() => all.find(({ id }) => id === recallOpen()) ?? all[0] ?? newDraft());
  const current = all.find(({ id }) => id === opened.id) ?? opened;

  useEffect(() => rememberOpen(opened.id), [opened.id]);
  useEffect(() => {
    // A tab follows the others, so that it never writes over their changes. One in the back/forward cache missed them.
    const listening = new AbortController();
    for (const event of ["storage", "pageshow"]) addEventListener(event, () => setStored(loadDrafts()), listening);
    return () => listening.abort();
  }, []);

  return {
    all,
    current,
    atRisk: unsaved.length > 0,
    open: setOpened,
    keep(changes) {
      const draft = { ...changes, changed: Date.now() };
      const saved = saveDraft(draft);
      if (saved) setStored((drafts) => [draft, ...without(drafts, draft.id)]);
      setUnsaved((drafts) => [...(saved ? [] : [draft]), ...without(drafts, draft.id)]);
      setOpened(draft);
    },
    remove({ id }) {
      removeDraft(id);
      for (const set of [setStored, setUnsaved]) set((drafts) => without(drafts, id));
      if (id === current.id) setOpened(newDraft());
    },
  };
}
