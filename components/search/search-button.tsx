"use client";

import { useId, useLayoutEffect, useRef, useState, type ReactNode } from "react";
import { SearchResults } from "./search-results";

export function SearchButton(): ReactNode {
  const dialog = useRef<HTMLDialogElement>(null);
  const input = useRef<HTMLInputElement>(null);
  const [opened, setOpened] = useState(false);
  const [text, setText] = useState("");
  const [active, setActive] = useState<string | undefined>();
  const listId = useId();

  const open = (): void => {
    setOpened(true);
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
        className="button needs-script text-muted min-h-8 justify-between font-normal sm:ml-auto sm:w-32 md:w-56"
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
        className="dialog"
        onClose={({ currentTarget }) => setOpened(currentTarget.open)}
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
            placeholder="A framework, control, setting or requirement"
            autoComplete="off"
            value={text}
            onChange={({ target }) => setText(target.value)}
          />
          <button type="button" className="button" onClick={() => dialog.current?.close()}>
            Close
          </button>
        </div>
        <SearchResults id={listId} {...{ opened, text, input }} onActive={setActive} />
      </dialog>
    </>
  );
}
