import { useRef, type ReactNode } from "react";
import type { QueryValues } from "@/lib/model/routes";
import { draftQuery, settleQuery, updateQuery } from "../site/use-query";

/** The `q` key. One visit to the box is one step for Back, however many letters are typed. */
export function TextFilter({
  label,
  value,
  also = {},
}: {
  label: string;
  value: string;
  also?: QueryValues;
}): ReactNode {
  const typed = useRef<string | null>(null);
  return (
    <input
      type="search"
      className="field w-44 grow sm:w-52 sm:grow-0"
      aria-label={label}
      placeholder={label}
      value={value}
      onBlur={() => {
        typed.current = null;
        settleQuery();
      }}
      onChange={({ target }) => {
        const change = typed.current === value ? draftQuery : updateQuery;
        change({ ...also, q: target.value || null });
        typed.current = target.value;
      }}
    />
  );
}
