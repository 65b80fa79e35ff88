import type { ReactNode } from "react";
import { describeRow, STARTER_GROUPS, type StarterGroup, type StarterRow } from "@/lib/analysis/starter";
import { routes } from "@/lib/model/routes";
import { Badge } from "../rating/marks";
import { href } from "../site/address";
import { FactList } from "../ui/facts";
import { Prose } from "../ui/text";

const GROUP_NOTES: Record<StarterGroup, string> = {
  held: "Each held on the paths that its probe tries. A partial rating means that some other path lacks it.",
  partly: "The main path held, and a side path did not.",
  variant: "These were tried in a variant. Do not count on them in the program above.",
  untried: "The assessment recommends these, but no run shows that they work, and the program may lack them.",
  build: "Nothing that ships makes these hold in full, so the program does not either.",
  unknown: "Nobody has established these. Unknown is not the same as absent.",
};

interface Props {
  slug: string;
  group: StarterGroup;
  rows: readonly StarterRow[];
}

function Result({ slug, group, row }: Omit<Props, "rows"> & { row: StarterRow }): ReactNode {
  const { text, facts } = describeRow(group, row);
  return (
    <li className="entry py-2.5">
      <div>
        <h3>
          <a className="quiet-link" href={href(routes.framework(slug, row.control.id))}>
            {row.control.name}
          </a>
        </h3>
        <p className="text-sm">
          <Badge grade={row.grade} />
        </p>
      </div>
      <div>
        <Prose text={text} />
        <FactList facts={facts} />
      </div>
    </li>
  );
}

export function ResultGroup({ slug, group, rows }: Props): ReactNode {
  return (
    <section aria-label={STARTER_GROUPS[group]} className="ruled mt-10">
      <h2 id={group}>
        {STARTER_GROUPS[group]} <span className="text-muted font-normal">{rows.length}</span>
      </h2>
      <p className="text-muted mb-3 break-after-avoid">{GROUP_NOTES[group]}</p>
      <ul>
        {rows.map((row) => (
          <Result key={row.control.id} {...{ slug, group, row }} />
        ))}
      </ul>
    </section>
  );
}
