import { useEffect, useLayoutEffect, useRef, type RefObject } from "react";

/** The cell itself or, if closing it has hidden its row, the nearest in its column, or else what follows the table. */
function focusNear(cell: HTMLTableCellElement): void {
  const table = cell.closest("table");
  const rows = [...(table?.querySelectorAll<HTMLTableRowElement>("tr[data-row]") ?? [])];
  const place = rows.indexOf(cell.parentElement as HTMLTableRowElement);
  const row = [...rows.slice(place), ...rows.slice(0, place).reverse()].find(({ hidden }) => !hidden);
  const target = row
    ? row.cells[cell.cellIndex]?.querySelector("a")
    : table?.closest("#comparison")?.querySelector<HTMLElement>(".matrix-frame ~ * button");
  target?.focus();
}

/** For the panel of an open cell: brings both into sight once `settled`, and hands focus back however it is closed. */
export function useOpenCell(settled: boolean): RefObject<HTMLElement | null> {
  const panel = useRef<HTMLElement>(null);
  const cell = useRef<HTMLTableCellElement>(null);
  useLayoutEffect(() => {
    const own = panel.current;
    const opener = own?.closest("table")?.querySelector("td > [aria-expanded=true]")?.closest("td") ?? null;
    cell.current = opener;
    return () => {
      const focused = [own, opener].some((part) => part?.contains(document.activeElement));
      // Once React has finished with the table.
      if (opener && focused) queueMicrotask(() => focusNear(opener));
    };
  }, []);
  useEffect(() => {
    // A frame later, since a view that was held back has no size until it is revealed.
    const frame = requestAnimationFrame(() => {
      cell.current?.querySelector("a")?.scrollIntoView({ block: "nearest", inline: "nearest" });
      panel.current?.scrollIntoView({ block: "nearest" });
    });
    return () => cancelAnimationFrame(frame);
  }, [settled]);
  return panel;
}
