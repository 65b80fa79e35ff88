import type { ReactNode } from "react";
import { differs } from "@/lib/analysis/comparison";
import { mentions } from "@/lib/analysis/query";
import { RATINGS, type Grade } from "@/lib/model/rating";
import type { Assessment } from "@/lib/model/schema";
import { href } from "../site/address";

/**
 * Shows a shared link's view as soon as the HTML has arrived, which on a slow line is over a second before React has. It
 * filters a copy of the exported table, by the rules of `comparisonRows`; a browser test holds the two to the same
 * result. For another framework, an unknown value or a failed request, it leaves the view to React.
 *
 * It is inlined as source, so it must refer to nothing outside itself.
 */
async function showEarly(
  root: string,
  allRatings: readonly string[],
  matches: typeof mentions,
  differ: typeof differs,
): Promise<void> {
  const pending = (): boolean => "pending" in document.documentElement.dataset;
  if (!pending()) return;
  const frame = document.querySelector("#comparison .matrix-frame")?.cloneNode(true) as HTMLElement | undefined;
  const table = frame?.querySelector("table");
  if (!frame || !table) return;

  const query = new URLSearchParams(location.search);
  const list = (key: string): string[] => [...new Set(query.getAll(key).join().split(","))].filter(Boolean);
  const heads = [...table.querySelectorAll<HTMLElement>("[data-slug]")];
  const exported = heads.map((head) => head.dataset.slug ?? "");
  const slugs = query.has("f") ? list("f") : exported;
  const columns = slugs.map((slug) => exported.indexOf(slug));
  const [dimensions, ratings, text, cell] = [list("dim"), list("rating"), query.get("q")?.trim(), query.get("cell")];
  const groupIds = [...table.tBodies].map((body) => body.rows[0]?.dataset.row);
  const openColumn = slugs.indexOf(cell?.split(".")[0] ?? "");
  const openRow = [...table.rows].find(({ dataset: { row } }) => row && cell === `${slugs[openColumn]}.${row}`);
  const known =
    columns.length > 0 &&
    !["partial", "by"].some((key) => query.has(key)) &&
    !columns.includes(-1) &&
    dimensions.every((id) => groupIds.includes(id)) &&
    ratings.every((rating) => allRatings.includes(rating)) &&
    list("diff").every((value) => /^[01]$/.test(value)) &&
    (!cell || (openColumn >= 0 && openRow));
  if (!known) return;

  const load = <T,>(route: string): Promise<T> => fetch(root + route).then((response) => response.json());
  const [panel, ...files] = await Promise.all([
    cell ? load<string>(`data/panels/${cell}.json`) : "",
    ...(text ? slugs : []).map((slug) => load<{ frameworks: Assessment[] }>(`frameworks/${slug}/data.json`)),
  ]);
  if (!pending()) return;
  const assessed = files.flatMap(({ frameworks }) => frameworks[0]?.dimensions ?? []);

  for (const row of table.rows) {
    const [heading, ...cells] = row.cells;
    if (heading) row.replaceChildren(heading, ...columns.flatMap((column) => cells[column] ?? []));
  }
  const detailed = columns.map((column) => heads[column]?.hasAttribute("data-detailed"));
  for (const body of table.tBodies) {
    const group = body.rows[0];
    const wanted = !dimensions.length || dimensions.includes(group?.dataset.row ?? "");
    const written = assessed.filter(({ id }) => id === group?.dataset.row);
    const words = ({ dataset, cells: [heading] }: HTMLTableRowElement): (string | null | undefined)[] =>
      dataset.row === group?.dataset.row
        ? written.map((dimension) => dimension.text)
        : written
            .flatMap(({ findings }) => findings.filter(({ control }) => control === dataset.row))
            .flatMap(({ note, value, enable }) => [note, value, enable])
            .concat([dataset.row, heading?.firstChild?.textContent, heading?.title].join(" "));
    for (const row of [...body.rows].reverse()) {
      const grades = [...row.querySelectorAll("td")].map(({ dataset }) => dataset.grade as Grade);
      const passes =
        wanted &&
        (row === group ? !detailed.every(Boolean) : detailed.some(Boolean)) &&
        (!ratings.length || grades.some((grade) => ratings.includes(grade.replace("-partial", "")))) &&
        (list("diff")[0] !== "1" || differ(grades)) &&
        (!text || matches([group?.cells[0]?.textContent, ...words(row)], text));
      row.hidden = !(passes || row === openRow || (row === group && body.querySelector("tr + tr:not([hidden])")));
    }
  }
  table.style.setProperty("--columns", String(columns.length));
  const opener = openRow?.cells[openColumn + 1]?.querySelector("a");
  opener?.setAttribute("aria-expanded", "true");
  openRow?.insertAdjacentHTML("afterend", panel);
  table.querySelector("[data-open] > td")?.setAttribute("colspan", String(columns.length + 1));

  const notice = !query.has("f") && document.querySelector("#comparison > [role=status] > p");
  const holder = document.getElementById("early-view");
  holder?.append(...(notice ? [notice.cloneNode(true)] : []), frame);
  opener?.scrollIntoView({ block: "nearest", inline: "nearest" });
  table.querySelector("[data-open] section")?.scrollIntoView({ block: "nearest" });
  new MutationObserver(() => holder?.replaceChildren()).observe(document.documentElement, {
    attributeFilter: ["data-pending"],
  });
}

export function EarlyView(): ReactNode {
  const inputs = [JSON.stringify(href("/")), JSON.stringify(RATINGS), mentions, differs];
  const source = `(${showEarly})(${inputs.join()}).catch(() => {})`;
  return <script dangerouslySetInnerHTML={{ __html: source }} />;
}
