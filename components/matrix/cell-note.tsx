import type { ReactNode } from "react";
import { findFinding } from "@/lib/model/assessment";
import { leavesOf, spansOf } from "@/lib/model/inline";
import type { Assessment } from "@/lib/model/schema";
import { renderSpans } from "../ui/text";

/** A cell is one stop for the keyboard, so its links and copy buttons are left to its panel. */
function Unlinked({ text }: { text: string }): ReactNode {
  return renderSpans(leavesOf(spansOf(text)));
}

/** A control's note and setting, or the paragraph of a dimension that has nothing else. */
export function CellNote({ assessment, row }: { assessment: Assessment; row: string }): ReactNode {
  const finding = findFinding(assessment, row);
  const note = finding?.note ?? assessment.dimensions.find(({ id, findings }) => id === row && !findings.length)?.text;
  if (!note && !finding?.enable) return null;
  return (
    <div className="cell-note">
      {note && (
        <p>
          <Unlinked text={note} />
        </p>
      )}
      {finding?.enable && (
        <p>
          <b>Setting</b> <Unlinked text={finding.enable} />
        </p>
      )}
    </div>
  );
}
