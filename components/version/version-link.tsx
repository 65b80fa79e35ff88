"use client";

import type { ReactNode } from "react";
import { askedVersion } from "@/lib/analysis/asked-version";
import { queryString } from "@/lib/model/routes";
import { href } from "../site/address";
import { useQuery } from "../site/use-query";

interface Props {
  route: string;
  place?: string;
  className: string;
  children: ReactNode;
}

/** A link to a framework's page or plan that takes the reader's version along. */
export function VersionLink({ route, place, className, children }: Props): ReactNode {
  const { version } = askedVersion(useQuery());
  return (
    <a className={className} href={href(route + queryString({ v: version }) + (place ? `#${place}` : ""))}>
      {children}
    </a>
  );
}
