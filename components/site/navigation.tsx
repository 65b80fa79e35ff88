"use client";

import { usePathname } from "next/navigation";
import type { ReactNode } from "react";
import { href } from "./address";

const TASKS = ["Compare", "Choose", "Harden", "Switch", "Gaps", "Changes"];
const REFERENCE = ["Standards", "Method"];

/** A framework's plan lies under the framework's address, and belongs to Harden. */
function isWithin(pathname: string, route: string): boolean {
  return `${pathname}/`.replace(/^\/frameworks\/[^/]+/, "").startsWith(route);
}

/** A phone's row has no room for all the links, so there the reference pages stand beside the site's name. */
export function Navigation(): ReactNode {
  const pathname = usePathname();
  const link = (name: string): ReactNode => {
    const route = `/${name.toLowerCase()}/`;
    return (
      <a
        key={name}
        href={href(route)}
        aria-current={isWithin(pathname, route) ? "page" : undefined}
        className="text-muted hover:text-ink aria-[current]:text-ink py-2.5 font-medium decoration-2 underline-offset-[0.9em] aria-[current]:underline"
      >
        {name}
      </a>
    );
  };
  return (
    <nav
      aria-label="Main"
      className="contents text-xs min-[25rem]:text-sm sm:order-last sm:flex sm:w-full sm:gap-x-5 lg:order-none lg:w-auto xl:gap-x-6"
    >
      <div className="order-last flex w-full flex-wrap justify-between gap-x-1 sm:contents">{TASKS.map(link)}</div>
      <div className="ml-auto flex gap-x-2 min-[22.5rem]:gap-x-4 sm:contents">{REFERENCE.map(link)}</div>
    </nav>
  );
}
