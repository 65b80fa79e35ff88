import { useEffect, useRef, useState, type ReactNode } from "react";

interface Props {
  label: string;
  /** What is chosen, shown beside the label. */
  state?: string;
  children: ReactNode;
}

/** A button that discloses a panel. Escape, or a click or focus elsewhere, closes it. */
export function Menu({ label, state, children }: Props): ReactNode {
  const [open, setOpen] = useState(false);
  const root = useRef<HTMLDivElement>(null);
  const button = useRef<HTMLButtonElement>(null);
  useEffect(() => {
    if (!open) return;
    const listening = new AbortController();
    // A dialog gives the focus back to the button that opened it, which must then still be there.
    const inDialog = (): boolean => document.querySelector("dialog[open]") !== null;
    const leave = ({ target }: Event): void => {
      if (!root.current?.contains(target as Node) && !inDialog()) setOpen(false);
    };
    const escape = ({ key }: KeyboardEvent): void => {
      if (key !== "Escape" || inDialog()) return;
      setOpen(false);
      button.current?.focus();
    };
    document.addEventListener("pointerdown", leave, listening);
    document.addEventListener("focusin", leave, listening);
    document.addEventListener("keydown", escape, listening);
    return () => listening.abort();
  }, [open]);

  return (
    <div ref={root} className="lg:relative">
      <button ref={button} type="button" className="button" aria-expanded={open} onClick={() => setOpen(!open)}>
        {label}
        {state && <span className="text-muted inline-block min-w-5 font-normal tabular-nums">{state}</span>}
        <svg viewBox="0 0 10 6" className="w-2.5 fill-none stroke-current stroke-[1.5]" aria-hidden>
          <path d="m1 1 4 4 4-4" />
        </svg>
      </button>
      {open && (
        <div
          role="group"
          aria-label={label}
          className="bg-ground border-edge absolute z-10 mt-1 flex flex-col rounded border p-2 shadow-lg max-lg:inset-x-0 lg:w-max lg:max-w-md lg:min-w-48"
        >
          {children}
        </div>
      )}
    </div>
  );
}

export function Choice({
  checked,
  onChange,
  children,
}: {
  checked: boolean;
  onChange: () => void;
  children: ReactNode;
}): ReactNode {
  return (
    <label className="option">
      <input type="checkbox" checked={checked} onChange={onChange} />
      {children}
    </label>
  );
}

export function Toolbar({ children }: { children: ReactNode }): ReactNode {
  return <div className="needs-script relative mb-3 flex flex-wrap items-center gap-2 print:hidden">{children}</div>;
}
