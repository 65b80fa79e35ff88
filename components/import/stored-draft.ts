import { z } from "zod";
import { RATINGS } from "@/lib/model/rating";

// Otherwise zod probes for `eval`, which the site's Content-Security-Policy reports as a violation.
z.config({ jitless: true });

const DRAFT_KEY = "bydefault.draft";

// What readers have stored must open in every later release: add optional fields, or migrate from `version`.
const draftSchema = z.object({
  version: z.literal(1),
  file: z.string(),
  text: z.string(),
  name: z.string(),
  moves: z.array(z.object({ text: z.string(), to: z.string().nullable() })),
  ratings: z.record(z.string(), z.enum(RATINGS).optional()),
});

export type StoredDraft = z.infer<typeof draftSchema>;

export const EMPTY_DRAFT: StoredDraft = { version: 1, file: "", text: "", name: "", moves: [], ratings: {} };

export function loadDraft(): StoredDraft {
  try {
    return draftSchema.parse(JSON.parse(localStorage.getItem(DRAFT_KEY) ?? ""));
  } catch {
    return EMPTY_DRAFT;
  }
}

/** False where the browser's storage is full or switched off. */
export function saveDraft(draft: StoredDraft): boolean {
  try {
    localStorage.setItem(DRAFT_KEY, JSON.stringify(draft));
    return true;
  } catch {
    return false;
  }
}
