import { useLayoutEffect, useMemo, useState, type ReactNode, type RefObject } from "react";
import type { Search, SearchDocument } from "@/lib/analysis/search";
import { count } from "@/lib/model/wording";
import { href } from "../site/address";
import { fetchJson, TRYING_AGAIN, useLoaded } from "../site/load";

const MOST = 40;

/** The engine and its index load on first use. The box is there from the start, so that no early keystroke is lost. */
async function loadSearch(): Promise<Search> {
  const [{ createSearch }, documents] = await Promise.all([
    import("@/lib/analysis/search"),
    fetchJson<SearchDocument[]>("/data/search.json"),
  ]);
  return createSearch(documents);
}

interface Props {
  id: string;
  opened: boolean;
  text: string;
  input: RefObject<HTMLInputElement | null>;
  onActive: (id: string | undefined) => void;
}

export function SearchResults({ id, opened, text, input, onActive }: Props): ReactNode {
  const { value: search, failed } = useLoaded(loadSearch, opened);
  const [moved, setMoved] = useState({ text, to: 0 });
  const { hits, total, similar } = useMemo(
    () => search?.(text, MOST) ?? { hits: [], total: 0, similar: false },
    [search, text],
  );
  const active = moved.text === text ? moved.to : 0;
  const activeId = hits.length ? `${id}-${active}` : undefined;

  // A layout effect, so that a key always acts on the results that are showing.
  useLayoutEffect(() => {
    const option = activeId ? document.getElementById(activeId) : null;
    const onKey = (event: KeyboardEvent): void => {
      const step = { ArrowDown: 1, ArrowUp: -1, Enter: 0 }[event.key];
      if (!option || step === undefined || event.isComposing) return;
      event.preventDefault();
      if (step) setMoved({ text, to: (active + step + hits.length) % hits.length });
      else option.click();
    };
    const box = input.current;
    onActive(activeId);
    option?.scrollIntoView({ block: "nearest" });
    box?.addEventListener("keydown", onKey);
    return () => box?.removeEventListener("keydown", onKey);
  }, [active, activeId, hits, input, onActive, text]);

  const found = text.trim()
    ? (similar ? `No exact match. ${count(total, "similar result")}` : count(total, "result")) +
      (total > MOST ? `; the first ${MOST} are shown` : "")
    : "Type to search every assessment.";
  const waiting = failed ? `The search could not be loaded. ${TRYING_AGAIN}` : "Loading the index…";
  return (
    <>
      <p role="status" className="text-muted px-4 pb-2 text-xs">
        {opened && (search ? found : waiting)}
      </p>
      <div id={id} role="listbox" aria-label="Results" hidden={!hits.length} className="max-h-[60dvh] overflow-y-auto">
        {hits.map(({ href: route, title, context, snippet: [before, match, after] }, index) => (
          <a
            key={index}
            id={`${id}-${index}`}
            role="option"
            aria-selected={index === active}
            tabIndex={-1}
            href={href(route)}
            className="hover:bg-wash aria-selected:bg-wash block border-t px-4 py-2 text-sm -outline-offset-2 aria-selected:outline-2"
          >
            <span className="font-semibold">{title}</span> <span className="text-muted text-xs">{context}</span>
            <span className="text-muted line-clamp-2">
              {before}
              <b className="text-ink font-semibold">{match}</b>
              {after}
            </span>
          </a>
        ))}
      </div>
    </>
  );
}
