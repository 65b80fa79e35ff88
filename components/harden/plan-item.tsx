import type { ReactNode } from "react";
import { itemPlace, itemStatus, STEPS } from "@/lib/analysis/plan-item";
import type { PlanView } from "@/lib/analysis/plan-view";
import { fact } from "@/lib/model/fact";
import { routes } from "@/lib/model/routes";
import { Badge, RiskSign } from "../rating/marks";
import { FactList } from "../ui/facts";
import { VersionLink } from "../version/version-link";

interface Props {
  slug: string;
  item: PlanView["items"][number];
  /** Set where the heading above it does not say what kind of step it is. */
  namesStep: boolean;
  done: boolean;
  onToggle: () => void;
}

export function PlanItem({ slug, item, namesStep, done, onToggle }: Props): ReactNode {
  return (
    <li className="entry">
      <div className="text-sm">
        <label className="flex cursor-pointer items-start gap-2.5 text-[0.9375rem] font-semibold">
          <input type="checkbox" className="mt-1 scroll-mt-28" checked={done} onChange={onToggle} />
          <span className={done ? "text-muted line-through" : undefined}>{item.title}</span>
        </label>
        <p className="mt-0.5 pl-6.5">
          <VersionLink
            className="quiet-link inline-block scroll-mt-28 py-0.5"
            route={routes.framework(slug)}
            place={itemPlace(item)}
          >
            {item.severity && (
              <>
                <RiskSign severity={item.severity} /> {itemStatus(item)}
              </>
            )}
            {item.grade && <Badge grade={item.grade} />}
            {item.grade && item.ratedAt && ` at ${item.ratedAt}`}
          </VersionLink>
          {namesStep && <span className="text-muted block">{STEPS[item.step]}</span>}
        </p>
      </div>
      <div className={`-mt-2 max-md:pl-6.5 ${done ? "text-muted" : ""}`}>
        <FactList facts={[...fact("Must-have", item.mustHave), ...item.facts]} />
      </div>
    </li>
  );
}
