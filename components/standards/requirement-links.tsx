import { Fragment, type ReactNode } from "react";
import { routes } from "@/lib/model/routes";
import type { Standard } from "@/lib/model/schema";
import { requirementsFor } from "@/lib/model/standard";
import { href } from "../site/address";

/** The requirements that one control bears on. */
export function RequirementLinks({ control, standards }: { control: string; standards: Standard[] }): ReactNode {
  const requirements = requirementsFor([control], standards);
  if (!requirements.length) return null;
  return (
    <p className="text-muted mt-1.5 text-xs leading-6">
      Bears on{" "}
      {requirements.map(({ id, name }, index) => (
        <Fragment key={id}>
          {index > 0 && ", "}
          <a className="link" href={href(routes.requirement(id))} title={name}>
            {id}
          </a>
        </Fragment>
      ))}
    </p>
  );
}
