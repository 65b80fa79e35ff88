"use client";

import { lazy, Suspense, useId, useLayoutEffect, useRef, useState, type ReactNode } from "react";

// The engine and its index load on first use. The box itself is here, so that no early keystroke is lost.
const SearchResults = lazy(() => import("./search-results"));

export function SearchButton(): ReactNode {
  const dialog = useRef<HTMLDialogElement>(null);
  const input = useRef<HTMLInputElement>(null);
  const [used, setUsed] = useState(false);
  const [text, setText] = useState("");
  const [active, setActive] = useState<string | undefined>();
  const listId = useId();

  const open = (): void => {
    setUsed(true);
    if (!dialog.current?.open) dialog.current?.showModal();
    input.current?.select();
  };
  // A layout effect, so that the keys work as soon as the button does.
  useLayoutEffect(() => {
    const onKey = (event: KeyboardEvent): void => {
      const typing = (event.target as Element).matches("input:not([type=checkbox], [type=radio]), textarea, select");
      const chord = event.ctrlKey || event.metaKey;
      if (chord ? event.key.toLowerCase() !== "k" : event.key !== "/" || typing) return;
      event.preventDefault();
      open();
    };
    addEventListener("keydown", onKey);
    return () => removeEventListener("keydown", onKey);
  }, []);

  return (
    <>
      <button
        type="button"
        className="button needs-script text-muted ml-auto min-h-8 w-32 justify-between font-normal md:w-56"
        aria-keyshortcuts="/ Control+K"
        onClick={open}
      >
        Search
        <kbd aria-hidden className="font-sans max-sm:hidden">
          /
        </kbd>
      </button>
      <dialog
        ref={dialog}
        aria-label="Search"
        className="bg-ground text-ink border-edge mx-auto mt-4 w-2xl max-w-[calc(100vw-1.5rem)] rounded border shadow-xl backdrop:bg-[#0007] sm:mt-[10vh]"
        onClick={({ target, currentTarget }) =>
          (target === currentTarget || (target as Element).closest("a")) && currentTarget.close()
        }
      >
        <div className="flex gap-2 p-3">
          <input
            ref={input}
            role="combobox"
            className="field grow text-base"
            aria-label="Search frameworks, controls and settings"
            aria-controls={listId}
            aria-expanded={active !== undefined}
            aria-activedescendant={active}
            placeholder="A framework, control, setting or word"
            autoComplete="off"
            value={text}
            onChange={({ target }) => setText(target.value)}
          />
          <button type="button" className="button" onClick={() => dialog.current?.close()}>
            Close
          </button>
        </div>
        <Suspense>{used && <SearchResults id={listId} text={text} input={input} onActive={setActive} />}</Suspense>
      </dialog>
    </>
  );
}
