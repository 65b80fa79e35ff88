import type { ReactNode } from "react";
import type { Problem } from "@/lib/model/problem";
import { Notice } from "../ui/notices";

const SHOWN = 30;

interface Props {
  title: string;
  notes: readonly Problem[];
  onLine: (line: number) => void;
}

/** Problems or warnings, each with the way to its line. */
export function LineNotes({ title, notes, onLine }: Props): ReactNode {
  if (!notes.length) return null;
  return (
    <Notice>
      <strong>{title}</strong>
      {notes.slice(0, SHOWN).map(({ line, found, expected }, place) => (
        <span key={place} className="mt-1 block">
          <button type="button" className="link" onClick={() => onLine(line ?? 1)}>
            Line {line ?? 1}
          </button>
          : found {found}; expected {expected}
        </span>
      ))}
      {notes.length > SHOWN && <span className="mt-1 block">And {notes.length - SHOWN} more.</span>}
    </Notice>
  );
}
