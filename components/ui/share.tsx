import type { ReactNode } from "react";
import { markdownTable, type Table } from "@/lib/export/table";
import type { QueryValues } from "@/lib/model/routes";
import { useInBrowser } from "../site/use-in-browser";
import { shareAddress } from "../site/use-query";
import { useCopy } from "./copy";
import { download } from "./download";
import { Menu } from "./menu";

export interface Exports {
  file: string;
  markdown: (address: string) => string;
  csv: (address: string) => Pick<Table, "header" | "rows">;
}

export function tableExports(file: string, table: () => Table): Exports {
  return { file, markdown: (address) => markdownTable(table(), address), csv: table };
}

interface Props {
  /** Keys that the link always carries, so that it keeps its meaning as the catalogue grows. */
  pinned: QueryValues;
  exports?: Exports;
  /** False while an export would be incomplete. */
  ready?: boolean;
}

export function Share({ pinned, exports, ready = true }: Props): ReactNode {
  const [linkCopied, copyLink] = useCopy();
  const [markdownCopied, copyMarkdown] = useCopy();
  const saveCsv = async ({ file, csv }: Exports): Promise<void> => {
    const { csvTable } = await import("@/lib/export/csv");
    download(`${file}.csv`, "text/csv", csvTable(csv(shareAddress(pinned))));
  };
  const actions: [string, () => unknown][] = exports
    ? [
        [
          markdownCopied ? "Markdown copied" : "Copy as markdown",
          () => copyMarkdown(exports.markdown(shareAddress(pinned))),
        ],
        [
          "Download markdown",
          () => download(`${exports.file}.md`, "text/markdown", exports.markdown(shareAddress(pinned))),
        ],
        ["Download CSV", () => saveCsv(exports)],
        ["Print or save as PDF", () => print()],
      ]
    : [];
  return (
    <div className="flex gap-2 sm:ml-auto">
      {exports && (
        <Menu label="Export">
          {actions.map(([label, action], index) => (
            <button key={index} type="button" className="option disabled:text-muted" disabled={!ready} onClick={action}>
              {label}
            </button>
          ))}
        </Menu>
      )}
      <button type="button" className="button button-solid w-28" onClick={() => copyLink(shareAddress(pinned))}>
        {linkCopied ? "Link copied" : "Copy link"}
      </button>
      <span role="status" className="sr-only">
        {(linkCopied || markdownCopied) && "Copied to the clipboard"}
      </span>
    </div>
  );
}

/** Heads a printed result with the address that reproduces it. */
export function PrintedAddress({
  pinned,
  notes = [],
}: Pick<Props, "pinned"> & { notes?: readonly string[] }): ReactNode {
  const address = useInBrowser() && shareAddress(pinned);
  return (
    <div className="text-muted mb-3 hidden text-sm print:block">
      <p className="font-mono text-xs wrap-anywhere">{address && <a href={address}>{address}</a>}</p>
      {notes.map((note) => (
        <p key={note}>{note}</p>
      ))}
    </div>
  );
}
