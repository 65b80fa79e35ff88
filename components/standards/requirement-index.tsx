import type { ReactNode } from "react";
import { requirementAnchor } from "@/lib/model/routes";
import type { Standard } from "@/lib/model/schema";
import { describeReach, shortfallOf } from "@/lib/model/standard";

export function RequirementIndex({ standards }: { standards: readonly Standard[] }): ReactNode {
  return (
    <nav
      aria-label="Requirements"
      className="grid grid-cols-[minmax(0,1fr)] gap-x-10 gap-y-6 text-[0.8125rem] md:grid-cols-2 xl:grid-cols-[1fr_1fr_1.2fr] print:hidden"
    >
      {standards.map(({ id, short, version, requirements }) => (
        <div key={id} className="ruled pt-2">
          <h2 className="mb-1 text-sm">
            {short} <span className="text-muted font-normal">{version}</span>
          </h2>
          <ul className="grid grid-cols-[auto_minmax(0,1fr)_auto] gap-x-3">
            {requirements.map((requirement) => (
              <li key={requirement.id} className="col-span-3 grid grid-cols-subgrid border-t">
                <a
                  href={`#${requirementAnchor(requirement.id)}`}
                  className="hover:bg-wash col-span-3 grid grid-cols-subgrid items-baseline py-1"
                >
                  <span className="text-muted text-xs tabular-nums">{requirement.id}</span>{" "}
                  <span>{requirement.name}</span>{" "}
                  <span
                    className={`text-right text-xs max-sm:max-w-18 ${shortfallOf(requirement) ? "font-semibold" : "text-muted"}`}
                  >
                    {describeReach(requirement)}
                  </span>
                </a>
              </li>
            ))}
          </ul>
        </div>
      ))}
    </nav>
  );
}
