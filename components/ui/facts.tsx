import { Fragment, type ReactNode } from "react";
import type { Fact } from "@/lib/model/fact";
import { Setting } from "./setting";
import { Inline, Prose } from "./text";

export function FactList({ facts }: { facts: readonly Fact[] }): ReactNode {
  if (!facts.length) return null;
  return (
    <dl className="facts running">
      {facts.map(({ label, text, setting }, index) => (
        <Fragment key={index}>
          <dt>{label}</dt>
          <dd>
            {setting ? <Setting text={text} /> : text.includes("\n") ? <Prose text={text} /> : <Inline text={text} />}
          </dd>
        </Fragment>
      ))}
    </dl>
  );
}
