import type { ReactNode } from "react";

/**
 * Shows a shared link's view as soon as the HTML has arrived, which on a slow line is a second before React has. It
 * filters a copy of the exported table, by the rules of `comparisonRows`; a browser test holds the two to the same
 * result. Where the HTML is not enough (a text filter, another framework, an unknown value) it leaves the wait to React.
 *
 * It is inlined as source, so it must refer to nothing outside itself.
 */
function showEarly(): void {
  const frame = document.querySelector("#comparison .matrix-frame")?.cloneNode(true) as HTMLElement | undefined;
  const table = frame?.querySelector("table");
  const query = new URLSearchParams(location.search);
  const list = (key: string): string[] => [...new Set(query.getAll(key).join().split(","))].filter(Boolean);
  if (!frame || !table || !("pending" in document.documentElement.dataset) || query.get("q")) return;

  const heads = [...table.querySelectorAll<HTMLElement>("[data-slug]")];
  const slugs = heads.map((head) => head.dataset.slug);
  const columns = (query.has("f") ? list("f") : slugs).map((slug) => slugs.indexOf(slug));
  const [dimensions, ratings] = [list("dim"), list("rating")];
  const groupIds = [...table.tBodies].map((body) => body.rows[0]?.dataset.row);
  const noticed = !query.has("f") && document.querySelector("#comparison > [role=status] > p");
  const unknownRating = ratings.some((rating) => !/^(default|opt-in|absent|not-applicable|not-assessed)$/.test(rating));
  if (!columns.length || columns.includes(-1) || unknownRating || dimensions.some((id) => !groupIds.includes(id)))
    return;

  for (const row of table.rows) {
    const [heading, ...cells] = row.cells;
    if (heading) row.replaceChildren(heading, ...columns.flatMap((column) => cells[column] ?? []));
  }
  const detailed = columns.map((column) => heads[column]?.hasAttribute("data-detailed"));
  const [openSlug, openRow] = (query.get("cell") ?? "").split(".");
  const openColumn = columns.indexOf(slugs.indexOf(openSlug));
  for (const body of table.tBodies) {
    const wanted = !dimensions.length || dimensions.includes(body.rows[0]?.dataset.row ?? "");
    for (const row of [...body.rows].reverse()) {
      const grades = [...row.querySelectorAll("td")].map((cell) => cell.dataset.grade ?? "");
      const isGroup = row === body.rows[0];
      const isOpen = openColumn >= 0 && row.dataset.row === openRow;
      const passes =
        wanted &&
        (isGroup ? !detailed.every(Boolean) : detailed.some(Boolean)) &&
        (!ratings.length || grades.some((grade) => ratings.includes(grade.replace("-partial", "")))) &&
        (query.get("diff") !== "1" || new Set(grades.filter((grade) => grade !== "not-assessed")).size > 1);
      row.hidden = !(passes || isOpen || (isGroup && body.querySelector("tr + tr:not([hidden])")));
      if (isOpen) row.cells[openColumn + 1]?.querySelector("a")?.setAttribute("aria-expanded", "true");
    }
  }
  table.style.setProperty("--columns", String(columns.length));
  const holder = document.getElementById("early-view");
  holder?.append(...(noticed ? [noticed.cloneNode(true)] : []), frame);
  new MutationObserver(() => holder?.replaceChildren()).observe(document.documentElement, {
    attributeFilter: ["data-pending"],
  });
}

export function EarlyView(): ReactNode {
  return <script dangerouslySetInnerHTML={{ __html: `(${showEarly})()` }} />;
}
