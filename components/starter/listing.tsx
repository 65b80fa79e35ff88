import type { ReactNode } from "react";
import { programName, type Program } from "@/lib/model/starter";
import { splitComments } from "./comments";
import { TakeProgram } from "./take-program";

export function Listing({ program }: { program: Program }): ReactNode {
  const name = programName(program);
  return (
    <div className="mt-3 rounded border">
      <div className="flex flex-wrap items-center justify-between gap-x-4 gap-y-2 border-b px-3 py-2">
        <code className="text-sm">{name}</code>
        <TakeProgram name={name} text={program.text} />
      </div>
      <pre
        role="group"
        aria-label={name}
        tabIndex={0}
        className="bg-wash overflow-x-auto p-3 text-xs leading-relaxed print:whitespace-pre-wrap"
      >
        {splitComments(name, program.text).map((piece, index) =>
          index % 2 ? (
            <span key={index} className="text-muted">
              {piece}
            </span>
          ) : (
            piece
          ),
        )}
      </pre>
    </div>
  );
}

export function FoldedListing({ program }: { program: Program }): ReactNode {
  return (
    <details className="mt-1">
      <summary className="w-fit py-1 text-sm">
        <code>{programName(program)}</code>
      </summary>
      <Listing program={program} />
    </details>
  );
}
