import { useEffect, useState, type ReactNode } from "react";
import type { Table } from "@/lib/export/table";
import type * as writers from "@/lib/export/writers";
import type { QueryValues } from "@/lib/model/routes";
import type { Loaded } from "../site/use-details";
import { useInBrowser } from "../site/use-in-browser";
import { shareAddress } from "../site/use-query";
import { useCopy } from "./copy";
import { download } from "./download";
import { Menu } from "./menu";

type Writers = typeof writers;

const loadWriters = (): Promise<Writers> => import("@/lib/export/writers");

export interface Exports {
  file: string;
  markdown: (write: Writers, address: string) => string;
  csv: (write: Writers, address: string) => Pick<Table, "header" | "rows">;
}

export function tableExports(file: string, table: (write: Writers) => Table): Exports {
  return { file, markdown: (write, address) => write.markdownTable(table(write), address), csv: table };
}

interface Props {
  /** Keys that the link always carries, so that it keeps its meaning as the catalogue grows. */
  pinned: QueryValues;
  exports?: Exports;
  /** The details that the exports draw on. They wait until these have settled, and say so if some are missing. */
  loaded?: Pick<Loaded, "settled" | "missing">;
}

function ExportChoices({ pinned, exports, loaded }: Props & { exports: Exports }): ReactNode {
  const [copied, copy] = useCopy();
  const [failed, setFailed] = useState(false);
  const { settled, missing } = loaded ?? { settled: true, missing: null };
  const file = missing ? `${exports.file}-incomplete` : exports.file;
  // Ahead of the click, since a browser allows the clipboard only for a moment after it. The click reports a failure.
  useEffect(() => void loadWriters().catch(() => null), []);
  const markdown = async (): Promise<string> => {
    const write = await loadWriters();
    return (missing ? `**${write.markdownText(missing)}**\n\n` : "") + exports.markdown(write, shareAddress(pinned));
  };
  const saveCsv = async (): Promise<void> => {
    const write = await loadWriters();
    const { header, rows } = exports.csv(write, shareAddress(pinned));
    const warning = missing ? [header.map((_, column) => (column ? "" : missing))] : [];
    download(`${file}.csv`, "text/csv", write.csvTable({ header, rows: [...warning, ...rows] }));
  };
  const actions: [string, () => unknown][] = [
    [copied ? "Markdown copied" : "Copy as markdown", async () => copy(await markdown())],
    ["Download markdown", async () => download(`${file}.md`, "text/markdown", await markdown())],
    ["Download CSV", saveCsv],
    ["Print or save as PDF", () => print()],
  ];
  const attempt = async (action: () => unknown): Promise<void> => {
    setFailed(false);
    try {
      await action();
    } catch {
      setFailed(true);
    }
  };
  return (
    <>
      {actions.map(([label, action], index) => (
        <button
          key={index}
          type="button"
          className="option disabled:text-muted"
          disabled={!settled}
          onClick={() => attempt(action)}
        >
          {label}
        </button>
      ))}
      <div role="status" className="text-sm *:mt-2 *:border-t *:px-2 *:pt-2 lg:max-w-48">
        {failed && <p>The export failed, and nothing was saved. Check the connection and try again.</p>}
        {missing && <p>Some details could not be loaded. An export will say that it is incomplete.</p>}
        {copied && <span className="sr-only">Copied to the clipboard</span>}
      </div>
    </>
  );
}

export function Share({ pinned, exports, loaded }: Props): ReactNode {
  const [linkCopied, copyLink] = useCopy();
  return (
    <div className="flex gap-2 sm:ml-auto">
      {exports && (
        <Menu label="Export">
          <ExportChoices {...{ pinned, exports, loaded }} />
        </Menu>
      )}
      <button type="button" className="button button-solid w-28" onClick={() => copyLink(shareAddress(pinned))}>
        {linkCopied ? "Link copied" : "Copy link"}
      </button>
      <span role="status" className="sr-only">
        {linkCopied && "Copied to the clipboard"}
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
