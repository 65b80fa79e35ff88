"use client";

import { usePathname } from "next/navigation";
import type { ReactNode } from "react";
import { href } from "./address";

const PLACES = ["Compare", "Choose", "Switch", "Gaps", "Method"];

export function Navigation(): ReactNode {
  const pathname = usePathname();
  return (
    <nav
      aria-label="Main"
      className="order-last flex w-full flex-wrap justify-between text-sm sm:order-none sm:w-auto sm:gap-x-6"
    >
      {PLACES.map((name) => {
        const route = `/${name.toLowerCase()}/`;
        return (
          <a
            key={name}
            href={href(route)}
            aria-current={pathname.startsWith(route.slice(0, -1)) ? "page" : undefined}
            className="text-muted hover:text-ink aria-[current]:text-ink py-2.5 font-medium decoration-2 underline-offset-[0.9em] aria-[current]:underline"
          >
            {name}
          </a>
        );
      })}
    </nav>
  );
}
