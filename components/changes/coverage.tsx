import type { ReactNode } from "react";
import { DEPENDENCY_CAVEAT, describeRelease } from "@/lib/analysis/change-list";
import type { ChangesView } from "@/lib/analysis/changes-view";
import { routes } from "@/lib/model/routes";
import { listWords } from "@/lib/model/wording";
import { href } from "../site/address";
import { Inline } from "../ui/text";

function Compared({ view: { covered, controls, matching } }: { view: ChangesView }): ReactNode {
  return (
    <table className="figures mt-5">
      <thead>
        <tr>
          <th scope="col">Framework, and its first and last release</th>
          <th scope="col">Releases run</th>
          {!controls && <th scope="col">With every probe</th>}
          <th scope="col">Controls compared</th>
          <th scope="col">Changes</th>
        </tr>
      </thead>
      <tbody className="[&_:is(th,td)]:py-1.5">
        {covered.map(({ framework: { slug, name }, releases, controls: compared }) => (
          <tr key={slug}>
            <th scope="row">
              <a className="quiet-link mr-2 font-medium" href={href(routes.framework(slug))}>
                {name}
              </a>{" "}
              <span className="text-muted inline-block text-xs">
                {[...releases.slice(0, 1), ...releases.slice(-1)].map(describeRelease).join(" to ")}
              </span>
            </th>
            <td>{releases.length}</td>
            {!controls && <td>{releases.filter(({ partial }) => !partial).length}</td>}
            <td>{compared.length}</td>
            <td>{matching.filter(({ framework }) => framework === slug).length}</td>
          </tr>
        ))}
      </tbody>
    </table>
  );
}

function NotTried({ view }: { view: ChangesView }): ReactNode {
  return (
    <>
      <h3 className="mt-8">Releases that could not be tried</h3>
      <p className="text-muted mb-2">Nothing is known of these, and none counts as a change.</p>
      <dl>
        {view.notTried.map(({ framework, notTried }) => (
          <div key={framework.slug} className="entry py-2">
            <dt className="font-medium">{framework.name}</dt>
            <dd className="running space-y-1 wrap-anywhere">
              {notTried.map(({ versions, reason }) => (
                <p key={reason}>
                  {listWords(versions)}:{" "}
                  <span className="text-muted">
                    <Inline text={reason} />
                  </span>
                </p>
              ))}
            </dd>
          </div>
        ))}
      </dl>
    </>
  );
}

export function Coverage({ view }: { view: ChangesView }): ReactNode {
  return (
    <section className="ruled below-window mt-12 text-sm">
      <h2 id="coverage">What was run</h2>
      <div className="max-w-4xl">
        <ul className="mt-2 list-disc space-y-1 pl-5">
          <li>
            Only the quickstart is run, on a sample of releases, and only for{" "}
            <a className="link" href={href("/method/#observed-here")}>
              the controls that have a probe
            </a>
            . A default that changed and changed back between two of them is missed.
          </li>
          <li>
            “At” names the release that made a change. With “after” and “by” it lies somewhere between the two, and its
            date is the latest that it can be.
          </li>
          <li>{DEPENDENCY_CAVEAT} Each record lists them.</li>
          <li>
            Where today’s quickstart cannot run on an older release, a variant stands in for it. A change between two
            programs may come from what they do differently. Each release runs with its own recommended tools, so code
            that keeps an older tool may not gain from an upgrade.
          </li>
        </ul>
        {view.covered.length > 0 && <Compared view={view} />}
        {view.notTried.length > 0 && <NotTried view={view} />}
      </div>
    </section>
  );
}
