"use client";

import { usePathname } from "next/navigation";
import type { ReactNode } from "react";
import { href } from "./address";

const PLACES = ["Compare", "Choose", "Harden", "Switch", "Gaps", "Standards", "Method"];

/** A framework's plan lies under the framework's address, and belongs to Harden. */
function isWithin(pathname: string, route: string): boolean {
  return `${pathname}/`.replace(/^\/frameworks\/[^/]+/, "").startsWith(route);
}

export function Navigation(): ReactNode {
  const pathname = usePathname();
  return (
    <nav
      aria-label="Main"
      className="order-last flex w-full flex-wrap justify-between gap-x-1 text-xs min-[28rem]:text-sm sm:justify-start sm:gap-x-6 lg:order-none lg:w-auto"
    >
      {PLACES.map((name) => {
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
      })}
    </nav>
  );
}
