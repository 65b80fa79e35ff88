import type { ReactNode } from "react";
import { describeStarter, STARTER_GROUPS, starterResult, type StarterGroup } from "@/lib/analysis/starter";
import { fact } from "@/lib/model/fact";
import { probeCommand } from "@/lib/model/observation";
import { routes } from "@/lib/model/routes";
import type { Assessment, Rubric } from "@/lib/model/schema";
import type { Starter } from "@/lib/model/starter";
import { count, formatDate } from "@/lib/model/wording";
import { ReportHead } from "../report/report-head";
import { href } from "../site/address";
import { PageHead } from "../site/page-head";
import { FactList } from "../ui/facts";
import { FoldedListing, Listing } from "./listing";
import { ResultGroup } from "./results";

interface Props {
  assessment: Assessment;
  starter: Starter;
  rubric: Rubric;
}

function Programs({ starter: { program, application, variants } }: Pick<Props, "starter">): ReactNode {
  return (
    <section className="ruled mt-8">
      <h2 id="program">The program</h2>
      <p className="text-muted">This is the file that ran, unchanged.</p>
      <Listing program={program} />
      {application.length > 0 && (
        <>
          <h3 className="mt-6">What it imports</h3>
          <p className="text-muted max-w-3xl text-sm">
            These stand for your own application, and talk to the lab’s stand-in for a shop service. Replace them with
            your own tools and settings.
          </p>
          {application.map((file) => (
            <FoldedListing key={file.path} program={file} />
          ))}
        </>
      )}
      {variants.length > 0 && (
        <>
          <h3 className="mt-6">Variants</h3>
          <p className="text-muted max-w-3xl text-sm">
            Where two switches exclude each other, a variant has the other.
          </p>
          {variants.map((file) => (
            <FoldedListing key={file.path} program={file} />
          ))}
        </>
      )}
    </section>
  );
}

export function StarterPage({ assessment, starter, rubric }: Props): ReactNode {
  const { slug, name, riskyDefaults } = assessment;
  const title = `Hardened starter for ${name}`;
  const result = starterResult(assessment, rubric);
  const answer = describeStarter(result);
  const groups = (Object.keys(STARTER_GROUPS) as StarterGroup[]).filter((group) => result.groups[group].length);
  const facts = [
    ...fact("Install", `\`${starter.install}\``, true),
    ...fact("Tried", `${formatDate(starter.date)}, on ${starter.runtime}, against a scripted model`),
    ...fact("Repeat", `\`${probeCommand(slug)}\``, true),
  ];
  return (
    <article>
      <PageHead
        title={title}
        description={answer}
        route={routes.starter(slug)}
        image={routes.frameworkFile(slug, "og.png")}
      />
      <ReportHead assessment={assessment} title={title} />
      <div className="report-columns">
        <div>
          <p className="mb-4 max-w-3xl text-[1.0625rem]">{answer}</p>
          <FactList facts={facts} />
        </div>
        <nav aria-label="On this page" className="print:hidden">
          <ul className="border-ink border-t">
            {(["program", ...groups] as const).map((place) => (
              <li key={place} className="border-b">
                <a href={`#${place}`} className="hover:bg-wash flex justify-between gap-3 py-2">
                  {place === "program" ? "The program" : STARTER_GROUPS[place]}{" "}
                  {place !== "program" && <span className="tabular-nums">{result.groups[place].length}</span>}
                </a>
              </li>
            ))}
          </ul>
          <p className="text-muted mt-3 flex flex-wrap gap-x-4 gap-y-2">
            <a className="link" href={href(routes.framework(slug))}>
              The assessment
            </a>
            <a className="link" href={href(routes.harden(slug))}>
              Hardening plan
            </a>
          </p>
        </nav>
        <div>
          <Programs starter={starter} />
          {groups.map((group) => (
            <ResultGroup key={group} slug={slug} group={group} rows={result.groups[group]} />
          ))}
          <p className="text-muted border-t pt-3 text-sm">
            Any other control is rated default or not applicable, and was not tried in this program.{" "}
            {riskyDefaults.length > 0 && (
              <>
                The lab tries controls, not risky defaults, so go through{" "}
                <a className="link" href={href(routes.framework(slug, "risky-defaults"))}>
                  this framework’s {count(riskyDefaults.length, "risky default")}
                </a>{" "}
                as well.
              </>
            )}
          </p>
        </div>
      </div>
    </article>
  );
}
