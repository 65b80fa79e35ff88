import type { ReactNode } from "react";
import { differs } from "@/lib/analysis/comparison";
import { RATINGS, type Grade } from "@/lib/model/rating";
import { comparisonLayout, ROOM_FOR_NOTES } from "./layout";

/**
 * Shows a shared link's view as soon as the HTML has arrived, which on a slow line is over a second before React has. It
 * picks the columns and rows of a copy of the exported table, by the rules of `comparisonRows`; a browser test holds the
 * two to the same result. Notes and an open cell's panel come with React. So does the whole view, for a text filter,
 * a framework that the table lacks or an unknown value.
 *
 * It is inlined as source, so it must refer to nothing outside itself.
 */
function showEarly(
  allRatings: readonly string[],
  differ: typeof differs,
  layout: typeof comparisonLayout,
  roomForNotes: number,
): void {
  if (!("pending" in document.documentElement.dataset)) return;
  const frame = document.querySelector("#comparison .matrix-frame")?.cloneNode(true) as HTMLElement | undefined;
  const table = frame?.querySelector("table");
  if (!frame || !table) return;

  const query = new URLSearchParams(location.search);
  const list = (key: string): string[] => [...new Set(query.getAll(key).join().split(","))].filter(Boolean);
  const heads = [...table.querySelectorAll<HTMLElement>("[data-slug]")];
  const exported = heads.map((head) => head.dataset.slug ?? "");
  const slugs = query.has("f") ? list("f") : exported;
  const columns = slugs.map((slug) => exported.indexOf(slug));
  const [dimensions, ratings, cell] = [list("dim"), list("rating"), query.get("cell")];
  const groupIds = [...table.tBodies].map((body) => body.rows[0]?.dataset.row);
  const openColumn = slugs.indexOf(cell?.split(".")[0] ?? "");
  const openRow = [...table.rows].find(({ dataset: { row } }) => row && cell === `${slugs[openColumn]}.${row}`);
  const known =
    columns.length > 0 &&
    !["partial", "by"].some((key) => query.has(key)) &&
    !columns.includes(-1) &&
    !query.get("q")?.trim() &&
    dimensions.every((id) => groupIds.includes(id)) &&
    ratings.every((rating) => allRatings.includes(rating)) &&
    list("diff").every((value) => /^[01]$/.test(value)) &&
    (!cell || (openColumn >= 0 && openRow));
  if (!known) return;

  for (const row of table.rows) {
    row.removeAttribute("id");
    const [heading, ...cells] = row.cells;
    if (heading) row.replaceChildren(heading, ...columns.flatMap((column) => cells[column] ?? []));
  }
  const detailed = columns.map((column) => heads[column]?.hasAttribute("data-detailed"));
  for (const body of table.tBodies) {
    const group = body.rows[0];
    const wanted = !dimensions.length || dimensions.includes(group?.dataset.row ?? "");
    for (const row of [...body.rows].reverse()) {
      const grades = [...row.querySelectorAll("td")].map(({ dataset }) => dataset.grade as Grade);
      const values = [...row.querySelectorAll(".value")].map(({ textContent }) => textContent);
      const passes =
        wanted &&
        (row === group ? !detailed.every(Boolean) : detailed.some(Boolean)) &&
        (!ratings.length || grades.some((grade) => ratings.includes(grade.replace("-partial", "")))) &&
        (list("diff")[0] !== "1" || differ(grades, values));
      row.hidden = !(passes || row === openRow || (row === group && body.querySelector("tr + tr:not([hidden])")));
    }
  }
  frame.className = `matrix-frame ${layout(columns.length, roomForNotes)}`;
  table.style.setProperty("--columns", String(columns.length));
  const opener = openRow?.cells[openColumn + 1]?.querySelector("a");
  opener?.setAttribute("aria-expanded", "true");

  const notice = !query.has("f") && document.querySelector("#comparison > [role=status] > p");
  const holder = document.getElementById("early-view");
  holder?.append(...(notice ? [notice.cloneNode(true)] : []), frame);
  opener?.scrollIntoView({ block: "nearest", inline: "nearest" });
  new MutationObserver(() => holder?.replaceChildren()).observe(document.documentElement, {
    attributeFilter: ["data-pending"],
  });
}

export function EarlyView(): ReactNode {
  const source = `(${showEarly})(${[JSON.stringify(RATINGS), differs, comparisonLayout, ROOM_FOR_NOTES].join()})`;
  return <script dangerouslySetInnerHTML={{ __html: source }} />;
}
