import type { ReactNode } from "react";
import type { Claim, Entry } from "@/lib/analysis/decision";
import { SIDE_ROWS, type Part, type Sheet } from "@/lib/export/decision-sheet";
import { Badge, Mark, RiskSign } from "../rating/marks";
import { Inline } from "../ui/text";

function Notes({ notes }: { notes: readonly string[] }): ReactNode {
  return notes.map((note) => (
    <p key={note} className="note">
      <Inline text={note} />
    </p>
  ));
}

function Rated({ claim: { grade, status, known } }: { claim: Claim }): ReactNode {
  return (
    <>
      {grade && grade !== "not-applicable" ? <Badge grade={grade} /> : status}{" "}
      <span className="known max-sm:not-print:block">
        <span className="max-sm:not-print:hidden">· </span>
        {known}
      </span>
    </>
  );
}

function Entries({ part: { title, rows, notes } }: { part: Part<Entry> }): ReactNode {
  return (
    <section aria-label={title}>
      <h3>{title}</h3>
      <ul>
        {rows.map((entry, index) => (
          <li key={index}>
            <p className="name">
              <span title={entry.status}>
                {entry.severity && <RiskSign severity={entry.severity} label={entry.status} />}
                {entry.grade && <Mark grade={entry.grade} />}
              </span>
              {entry.title}
            </p>
            <p className="text">
              <Inline text={entry.text} />
            </p>
            <p className="known">{entry.known}</p>
          </li>
        ))}
      </ul>
      <Notes notes={notes} />
    </section>
  );
}

export function DecisionRecord({ sheet, address }: { sheet: Sheet; address: string }): ReactNode {
  const { title, summary, sides, differences, conditions, remaining, basis, blanks } = sheet;
  const entries = [...conditions.rows, ...remaining.rows];
  const marks = [...new Map(entries.map((entry) => [entry.status, entry])).values()];
  return (
    <article aria-label="Decision record" className="record">
      <p className="text-muted flex justify-between font-medium">
        <span>Decision record</span>
        <span>ByDefault</span>
      </p>
      <h2>{title}</h2>
      <p className="note">{summary}</p>
      <section aria-label={differences.title}>
        <h3>{differences.title}</h3>
        <table>
          <thead>
            <tr>
              <td />
              {sides.map(({ role, name }) => (
                <th key={role} scope="col">
                  <span className="text-muted font-normal">{role}:</span> {name}
                </th>
              ))}
            </tr>
          </thead>
          <tbody>
            {SIDE_ROWS.map(([label, key]) => (
              <tr key={key}>
                <th scope="row" className="text-muted font-normal!">
                  {label}
                </th>
                {sides.map((side) => (
                  <td key={side.role}>{side[key]}</td>
                ))}
              </tr>
            ))}
            {differences.rows.map(({ title: name, sides: claims }) => (
              <tr key={name}>
                <th scope="row">{name}</th>
                {claims.map((claim, index) => (
                  <td key={index}>
                    <Rated claim={claim} />
                  </td>
                ))}
              </tr>
            ))}
          </tbody>
        </table>
        <Notes notes={differences.notes} />
      </section>
      <Entries part={conditions} />
      <Entries part={remaining} />
      <section aria-label="How this is known">
        <h3>How this is known</h3>
        <Notes notes={[basis]} />
        <p aria-hidden className="note text-muted flex flex-wrap gap-x-[1.2em]">
          {marks.map(({ status, grade, severity }) => (
            <span key={status}>
              {severity && <RiskSign severity={severity} />}
              {grade && <Mark grade={grade} />} {status}
            </span>
          ))}
        </p>
        <p className="note address">
          <a href={address}>{address}</a>
        </p>
      </section>
      {blanks.map((line) => (
        <p key={line.join()} className="blanks">
          {line.map((label) => (
            <span key={label}>{label}</span>
          ))}
        </p>
      ))}
    </article>
  );
}
