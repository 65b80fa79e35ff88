import type { CSSProperties, KeyboardEvent, ReactNode } from "react";

const STEPS: Record<string, [rows: number, columns: number]> = {
  ArrowUp: [-1, 0],
  ArrowDown: [1, 0],
  ArrowLeft: [0, -1],
  ArrowRight: [0, 1],
  Home: [0, -Infinity],
  End: [0, Infinity],
};

/** Arrow keys move between cells, and Tab leaves them, so that hundreds of cells are one stop. */
function moveFocus(event: KeyboardEvent<HTMLTableElement>): void {
  const cell = (event.target as Element).closest<HTMLTableCellElement>("td, th");
  if (!cell || cell.closest("[data-open]") || event.altKey || event.ctrlKey || event.metaKey) return;
  const table = event.currentTarget;
  const rows = [...table.rows].filter((row) => !row.hidden && row.cells.length > 1);
  const step = STEPS[event.key];
  if (step) {
    event.preventDefault();
    const row = rows[rows.indexOf(cell.parentElement as HTMLTableRowElement) + step[0]];
    row?.cells[Math.max(0, Math.min(row.cells.length - 1, cell.cellIndex + step[1]))]?.querySelector("a")?.focus();
  } else if (event.key === "Tab" && cell.tagName === "TD") {
    const links = rows.flatMap((row) => [...row.querySelectorAll<HTMLElement>("td > a")]);
    const panel = cell.querySelector("[aria-expanded=true]") && table.querySelector<HTMLElement>("[data-open] section");
    // The browser then moves on from here.
    (event.shiftKey ? links[0] : (panel ?? links.at(-1)))?.focus({ preventScroll: true });
  }
}

interface Props {
  caption: string;
  columns: number;
  /** How many columns there is room for in a wide window. */
  fitsUpTo?: number;
  /** Classes that say where it fits, in place of `fitsUpTo`. */
  layout?: string;
  className?: string;
  children: ReactNode;
}

export function MatrixFrame({ caption, columns, fitsUpTo = 12, layout, className = "", children }: Props): ReactNode {
  return (
    <div className={`matrix-frame ${layout ?? (columns <= fitsUpTo ? "fits-laptop" : "")} ${className}`}>
      <table className="matrix" style={{ "--columns": columns } as CSSProperties} onKeyDown={moveFocus}>
        <caption className="sr-only">{caption} Arrow keys move between cells.</caption>
        {children}
      </table>
    </div>
  );
}
