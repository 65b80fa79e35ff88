import { useState, type ReactNode } from "react";

/** A side column that a narrow window would stack above the answer. There it stays folded until it is asked for. */
export function Folded({ label, children }: { label: string; children: ReactNode }): ReactNode {
  const [open, setOpen] = useState(false);
  return (
    <>
      <button
        type="button"
        className="button needs-script mb-3 w-full justify-between lg:hidden print:hidden"
        aria-expanded={open}
        onClick={() => setOpen(!open)}
      >
        {label}
        <Chevron open={open} />
      </button>
      <div className={open ? undefined : "max-lg:not-noscript:hidden"}>{children}</div>
    </>
  );
}

export function Chevron({ open }: { open: boolean }): ReactNode {
  return (
    <svg
      viewBox="0 0 10 6"
      className={`inline-block w-2.5 shrink-0 fill-none stroke-current stroke-[1.5] print:hidden ${open ? "rotate-180" : ""}`}
      aria-hidden
    >
      <path d="m1 1 4 4 4-4" />
    </svg>
  );
}
