import { useState, type ReactNode } from "react";
import { writeAssessment } from "@/lib/ingest/write";
import type { Problem } from "@/lib/model/problem";
import type { Assessment, Rubric } from "@/lib/model/schema";
import { download } from "../ui/download";
import { Notice } from "../ui/notices";
import { Setting } from "../ui/setting";
import { readDraft, type StoredDraft } from "./stored-draft";

type Typed = StoredDraft["details"];

const FIELDS = [
  { key: "name", label: "Name", type: "text" },
  { key: "version", label: "Version", type: "text" },
  { key: "released", label: "Released on", type: "date" },
  { key: "assessed", label: "Assessed on", type: "date" },
] as const;

/** The assessment with what was typed. An emptied field is unknown, except the name, which goes back to the text's. */
export function withDetails(read: Assessment, typed: Typed): Assessment {
  const details = FIELDS.map(
    ({ key }) => [key, (typed[key] ?? read[key])?.replace(/\s+/g, " ").trim() || null] as const,
  );
  const known = Object.fromEntries(details);
  return { ...read, ...known, name: known.name ?? read.name };
}

interface Props {
  assessment: Assessment;
  typed: Typed;
  onType: (typed: Typed) => void;
  rubric: Rubric;
}

export function HandOver({ assessment, typed, onType, rubric }: Props): ReactNode {
  const [faults, setFaults] = useState<Problem[]>([]);
  const file = `${assessment.slug}.md`;
  const save = (): void => {
    const text = writeAssessment(assessment, rubric);
    download(file, "text/markdown", text);
    setFaults(readDraft({ file, text }, rubric).problems);
  };
  return (
    <section className="ruled mt-8">
      <h2>Download it and put it on a site</h2>
      <div className="mt-3 grid grid-cols-[minmax(0,1fr)] gap-x-16 gap-y-6 lg:grid-cols-[30rem_minmax(0,1fr)]">
        <div>
          <div className="mb-4 grid grid-cols-2 gap-3">
            {FIELDS.map(({ key, label, type }) => (
              <label key={key} className="label">
                {label}
                <input
                  type={type}
                  max={type === "date" ? "2999-12-31" : undefined}
                  className="field mt-1 block w-full font-normal"
                  placeholder={assessment[key] ?? undefined}
                  value={typed[key] ?? assessment[key] ?? ""}
                  onChange={({ target }) => onType({ ...typed, [key]: target.value })}
                />
              </label>
            ))}
          </div>
          <button type="button" className="button button-solid" onClick={save}>
            Download markdown
          </button>
          <div role="alert" className="*:mt-3">
            {faults[0] && (
              <Notice>
                The file will not pass its check: found {faults[0].found}; expected {faults[0].expected}.
              </Notice>
            )}
          </div>
        </div>
        <ol
          aria-label="What to do with the file"
          className="marker:text-muted running max-w-2xl list-decimal space-y-2.5 pl-5 text-sm"
        >
          <li>
            Put <code>{file}</code> in a folder named <code>assessments</code>, where ByDefault is checked out or
            installed.
          </li>
          <li>
            Run <Setting text="`npx --no bydefault serve assessments --bundled`" /> to see it among the other
            frameworks, with its own page and PDF. <code>build</code> in place of <code>serve</code> writes a site to
            publish.
          </li>
          <li>
            To go on later, edit the file or drop it here. A rating that you have not confirmed stays marked as a
            suggestion, in the file and on the site.
          </li>
        </ol>
      </div>
    </section>
  );
}
