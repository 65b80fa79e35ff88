import { useState, type ReactNode } from "react";
import { count, formatDate } from "@/lib/model/wording";
import { newDraft, type StoredDraft } from "./stored-draft";
import type { Drafts } from "./use-drafts";

/** From the first lines alone, since reading every draft would hold the page up. */
export function draftTitle({ details, file, text }: StoredDraft): string {
  const opening = text.slice(0, 500);
  const [, line] = /^(?:name|title): *(.+)/m.exec(opening) ?? /([\p{L}\p{N}].{0,59})/u.exec(opening) ?? [];
  return details.name?.trim() || line?.replace(/["'*_#\s]+$|^["']/g, "") || file || "Untitled";
}

function describe({ changed, corrections }: StoredDraft): string {
  const local = new Date(changed - new Date(changed).getTimezoneOffset() * 60_000).toISOString();
  const when = `${formatDate(local.slice(0, 10))}, ${local.slice(11, 16)}`;
  return corrections.length ? `${when} · ${count(corrections.length, "correction")}` : when;
}

export function DraftList({ drafts }: { drafts: Drafts }): ReactNode {
  const [deleted, setDeleted] = useState<StoredDraft[]>([]);
  const last = deleted.at(-1);
  return (
    <section aria-labelledby="drafts" className="text-sm">
      <div className="flex items-baseline justify-between">
        <h2 id="drafts" className="text-[0.9375rem] leading-normal tracking-normal">
          Your drafts
        </h2>
        {drafts.current.text && (
          <button type="button" className="link" onClick={() => drafts.open(newDraft())}>
            New draft
          </button>
        )}
      </div>
      <ul className="mt-1.5 max-h-64 overflow-y-auto border-t">
        {drafts.all.map((draft) => (
          <li key={draft.id} className="has-aria-[current=true]:bg-wash flex items-center border-b">
            <button
              type="button"
              aria-current={draft.id === drafts.current.id}
              className="group min-w-0 grow border-l-2 border-transparent px-2.5 py-2 text-left -outline-offset-2 aria-[current=true]:border-current"
              onClick={() => drafts.open(draft)}
            >
              <span className="block truncate font-medium underline-offset-2 group-hover:underline">
                {draftTitle(draft)}
              </span>
              <span className="text-muted block text-xs">{describe(draft)}</span>
            </button>
            <button
              type="button"
              aria-label={`Delete ${draftTitle(draft)}`}
              className="quiet-link text-muted p-2.5 text-xs -outline-offset-2"
              onClick={() => {
                drafts.remove(draft);
                setDeleted([...deleted, draft]);
              }}
            >
              Delete
            </button>
          </li>
        ))}
      </ul>
      <p role="status" className="text-muted mt-2">
        {last ? (
          <>
            Deleted “{draftTitle(last)}”.{" "}
            <button
              type="button"
              className="link text-ink"
              onClick={() => {
                drafts.keep(last);
                setDeleted(deleted.slice(0, -1));
              }}
            >
              Bring it back
            </button>
          </>
        ) : (
          "Each review is kept in this browser as you work, until you delete it."
        )}
      </p>
    </section>
  );
}
