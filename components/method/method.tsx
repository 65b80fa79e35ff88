import type { ReactNode } from "react";
import { describeMapping } from "@/lib/analysis/standards";
import { probedControls } from "@/lib/model/observation";
import { RATING_TABLE, RATINGS, RATING_RULES } from "@/lib/model/rating";
import { routes } from "@/lib/model/routes";
import type { Assessment, Dimension, Rubric } from "@/lib/model/schema";
import { Badge } from "../rating/marks";
import { href } from "../site/address";
import { RequirementLinks } from "../standards/requirement-links";
import { Inline, Prose } from "../ui/text";
import { Corrections } from "./corrections";
import { LabCoverage } from "./lab-coverage";

function Rulings({ rulings }: { rulings: readonly string[] }): ReactNode {
  return (
    <ul className="running mt-2 list-disc space-y-1.5 pl-5 empty:hidden">
      {rulings.map((ruling) => (
        <li key={ruling}>
          <Inline text={ruling} />
        </li>
      ))}
    </ul>
  );
}

function DimensionRubric({
  dimension,
  rubric,
  probed,
}: {
  dimension: Dimension;
  rubric: Rubric;
  probed: ReadonlyMap<string, number>;
}): ReactNode {
  return (
    <section className="mt-8 first:mt-2">
      <h3 className="mb-2 text-[1.0625rem]">
        <a className="link" href={href(routes.dimension(dimension.id))}>
          {dimension.name}
        </a>
      </h3>
      <ul>
        {dimension.controls.map(({ id, name, key, holds, rulings }) => (
          <li key={id} id={id} className="entry">
            <div>
              <h4>
                {name} {key && <span className="label">key</span>}
              </h4>
              <code className="text-muted text-xs">{id}</code>
              {probed.has(id) && <p className="label">Has a probe</p>}
            </div>
            <div>
              <p className="running">
                <span className="text-muted">Holds when:</span> <Inline text={holds} />
              </p>
              <div className="text-muted text-sm">
                <Rulings rulings={rulings} />
              </div>
              <RequirementLinks control={id} standards={rubric.standards} />
            </div>
          </li>
        ))}
      </ul>
    </section>
  );
}

export function Method({ rubric, assessments }: { rubric: Rubric; assessments: readonly Assessment[] }): ReactNode {
  const probed = probedControls(assessments);
  const ratings = (
    <>
      <dl className="mb-3">
        {RATINGS.map((rating) => (
          <div key={rating} className="entry py-2">
            <dt>
              <Badge grade={rating} />
            </dt>
            <dd>{RATING_TABLE[rating].meaning}.</dd>
          </div>
        ))}
      </dl>
      <Prose text={RATING_RULES.join("\n\n")} />
    </>
  );
  const sections = [
    { id: "ratings", title: "The ratings", body: ratings },
    ...rubric.method.map(({ id, title, text }) => ({ id, title, body: <Prose text={text} /> })),
    { id: "observed-here", title: "What was observed here", body: <LabCoverage {...{ assessments, rubric }} /> },
    {
      id: "standards",
      title: "Standards",
      body: (
        <p>
          {describeMapping(rubric.standards)}{" "}
          <a className="link" href={href(routes.standards())}>
            See each requirement, with its controls and ratings
          </a>
          .
        </p>
      ),
    },
    { id: "rulings", title: "General rulings", body: <Rulings rulings={rubric.rulings} /> },
    {
      id: "rubric",
      title: "The rubric",
      body: rubric.dimensions.map((dimension) => (
        <DimensionRubric key={dimension.id} {...{ dimension, rubric, probed }} />
      )),
    },
    { id: "corrections", title: "Corrections", body: <Corrections /> },
  ];
  return (
    <div className="grid grid-cols-[minmax(0,1fr)] gap-x-16 gap-y-4 lg:grid-cols-[minmax(0,50rem)_16rem]">
      <nav
        aria-label="On this page"
        className="ruled self-start text-sm lg:sticky lg:top-4 lg:col-start-2 lg:row-start-1 print:hidden"
      >
        {sections.map(({ id, title }) => (
          <a key={id} className="quiet-link block py-1" href={`#${id}`}>
            {title}
          </a>
        ))}
      </nav>
      <div>
        {sections.map(({ id, title, body }) => (
          <section key={id} className="ruled mb-10">
            <h2 id={id} className="mb-2">
              {title}
            </h2>
            <div>{body}</div>
          </section>
        ))}
      </div>
    </div>
  );
}
