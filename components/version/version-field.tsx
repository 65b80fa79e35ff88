"use client";

import { useState, type ReactNode } from "react";
import { Query } from "@/lib/analysis/query";
import { updateQuery, useQuery } from "../site/use-query";

/** The `v` key. It waits for Enter, since half a version is another version. */
export function VersionField(): ReactNode {
  const asked = new Query(useQuery()).text("v");
  const [draft, setDraft] = useState<{ over: string; text: string } | null>(null);
  return (
    <form
      className="needs-script flex items-center gap-2 print:hidden"
      onSubmit={(event) => {
        event.preventDefault();
        updateQuery({ v: String(new FormData(event.currentTarget).get("v")).trim() || null });
        setDraft(null);
      }}
    >
      <label className="flex items-center gap-2 text-sm font-medium">
        Your version
        <input
          name="v"
          className="field w-28 font-normal"
          autoComplete="off"
          autoCapitalize="off"
          spellCheck={false}
          value={draft?.over === asked ? draft.text : asked}
          onChange={({ target }) => setDraft({ over: asked, text: target.value })}
        />
      </label>
      <button className="button">Show</button>
    </form>
  );
}
