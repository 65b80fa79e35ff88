/** Each draft has a key of its own, so a tab never writes any but the one that it changed. */
import type { z } from "zod";
import type { Rubric } from "@/lib/model/schema";
import { draftSchema, firstFormatSchema, migrate, type StoredDraft } from "./stored-draft";

const FIRST_FORMAT_KEY = "bydefault.draft";
const DRAFT_PREFIX = "bydefault.draft.";
const OPEN_KEY = "bydefault.open-draft";

/** Undefined where the browser's storage is full or switched off, or holds something else. */
function attempt<T>(action: () => T): T | undefined {
  try {
    return action();
  } catch {
    return undefined;
  }
}

function load<T>(key: string, schema: z.ZodType<T>): T | undefined {
  return attempt(() => schema.parse(JSON.parse(localStorage.getItem(key) ?? "")));
}

export function loadDrafts(): StoredDraft[] {
  const keys = attempt(() => Object.keys(localStorage)) ?? [];
  return keys.filter((key) => key.startsWith(DRAFT_PREFIX)).flatMap((key) => load(key, draftSchema) ?? []);
}

/** False where it could not be stored. */
export function saveDraft(draft: StoredDraft): boolean {
  const saved = attempt(() => {
    localStorage.setItem(DRAFT_PREFIX + draft.id, JSON.stringify(draft));
    return true;
  });
  return saved ?? false;
}

export function removeDraft(id: string): void {
  attempt(() => localStorage.removeItem(DRAFT_PREFIX + id));
}

/** Moves a draft in format 1 to a key of its own. Where that fails it stays where it was, and is returned. */
export function upgradeStorage(rubric: Rubric): StoredDraft[] {
  const old = load(FIRST_FORMAT_KEY, firstFormatSchema);
  if (!old?.text) return [];
  const draft = migrate(old, rubric);
  if (!saveDraft(draft)) return [draft];
  localStorage.removeItem(FIRST_FORMAT_KEY);
  return [];
}

/** The draft that this tab had open before a reload. */
export function recallOpen(): string | undefined {
  return attempt(() => sessionStorage.getItem(OPEN_KEY)) ?? undefined;
}

export function rememberOpen(id: string): void {
  attempt(() => sessionStorage.setItem(OPEN_KEY, id));
}
