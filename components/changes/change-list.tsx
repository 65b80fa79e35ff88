import { memo, type ReactNode } from "react";
import {
  caveatsOf,
  changeAnchor,
  describeRelease,
  describeRepeat,
  whenItTurned,
  type ListedChange,
  type Side,
} from "@/lib/analysis/change-list";
import { describeSeen, DIRECTION_WORDS, type Direction } from "@/lib/analysis/changes";
import { spansOf } from "@/lib/model/inline";
import { routes } from "@/lib/model/routes";
import { Shape } from "../rating/marks";
import { href } from "../site/address";
import { CopyIcon } from "../ui/copy";
import { Inline, renderSpans } from "../ui/text";
import { OUTCOME_GRADES } from "../version/outcome-grades";

/** The names of frameworks and of controls. */
export interface Names {
  frameworks: ReadonlyMap<string, string>;
  controls: ReadonlyMap<string, string>;
}

const ARROWS: Record<Direction, string> = {
  "less-safe": "M6 1v9.5M2 6.5l4 4 4-4",
  safer: "M6 11V1.5M2 5.5l4-4 4 4",
  different: "M1 6h10M3.5 3.5 1 6l2.5 2.5M8.5 3.5 11 6 8.5 8.5",
};

/** About a tall window's worth. */
const FIRST_ROWS = 10;

interface RowProps {
  change: ListedChange;
  names: Names;
  below: boolean;
}

const Row = memo(function Row({ change, names, below }: RowProps): ReactNode {
  const { framework, control, direction, where, from, to } = change;
  const page = ({ version }: Side): string => href(routes.framework(framework, control, { v: version }));
  const side = (label: string, own: Side): ReactNode => (
    <div className="change-side">
      <p>
        <span>{label} </span>
        <strong data-grade={OUTCOME_GRADES[own.outcome]}>
          <Shape grade={OUTCOME_GRADES[own.outcome]} /> {describeSeen(own)}
        </strong>{" "}
        at <a href={page(own)}>{describeRelease(own)}</a>
      </p>
      <p className="running">
        <Inline text={own.saw} />
      </p>
    </div>
  );
  const caveats = caveatsOf(change).join(" ");
  return (
    <li id={changeAnchor(change)} className={below ? "change below-window" : "change"}>
      <p className="change-way" data-direction={direction}>
        <b>
          <svg viewBox="0 0 12 12" aria-hidden>
            <path d={ARROWS[direction]} />
          </svg>
          {DIRECTION_WORDS[direction]}
        </b>{" "}
        <span>{whenItTurned(change)}</span>
      </p>
      <div className="change-what">
        <h3>
          <a href={page(to)}>
            {names.frameworks.get(framework)}: {names.controls.get(control)}
          </a>
        </h3>
        <p>Changed {where}</p>
      </div>
      {side("Before", from)}
      {side("After", to)}
      <div className="change-notes">
        {caveats && (
          <p className="running">
            <Inline text={caveats} />
          </p>
        )}
        <details>
          <summary>Repeat both runs</summary>
          {[from, to].map((own) => (
            <p key={own.version}>
              {renderSpans(spansOf(describeRepeat(own)), (command) => (
                <CopyIcon text={command} />
              ))}
            </p>
          ))}
        </details>
      </div>
    </li>
  );
});

export function ChangeList({ changes, names }: { changes: readonly ListedChange[]; names: Names }): ReactNode {
  return (
    <section aria-labelledby="list" className="mt-4">
      <h2 id="list" className="sr-only">
        The changes, newest first
      </h2>
      <div aria-hidden className="change-heads label">
        <span>Newest first</span>
        <span>Framework and control</span>
        <span>Before</span>
        <span>After</span>
      </div>
      <ol className="border-ink border-t">
        {changes.map((change, index) => (
          <Row key={changeAnchor(change)} change={change} names={names} below={index >= FIRST_ROWS} />
        ))}
      </ol>
    </section>
  );
}
