import type { ReactNode } from "react";
import { routes } from "@/lib/model/routes";
import { SearchButton } from "../search/search-button";
import { href } from "./address";
import { Navigation } from "./navigation";

const FOOTER_LINKS = [
  ["Import an assessment", "/import/"],
  ["Method and credits", "/method/"],
  ["Feed of changes", routes.feed()],
  ["Data as JSON", "/data/frameworks.json"],
  ["Data as CSV", "/data/matrix.csv"],
] as const;

export function Frame({ children }: { children: ReactNode }): ReactNode {
  return (
    <>
      <header className="border-b print:hidden">
        <a href="#content" className="button absolute top-2 left-2 z-10 not-focus:sr-only">
          Skip to content
        </a>
        <div className="page flex flex-wrap items-center gap-x-2 pt-2 min-[22.5rem]:gap-x-4 sm:gap-x-8 sm:py-1.5">
          <a href={href("/")} className="py-1 text-lg font-semibold tracking-tight">
            ByDefault
          </a>
          <Navigation />
          <SearchButton />
        </div>
      </header>
      <main id="content" className="page grow pt-6 pb-16 print:py-0">
        {children}
      </main>
      <footer className="until-ready below-window text-muted border-t py-6 text-sm print:hidden">
        <div className="page flex flex-wrap justify-between gap-x-12 gap-y-3">
          <p>Ratings describe a framework at one version, not your deployment. There is no overall score.</p>
          <ul className="flex flex-wrap gap-x-6 gap-y-2">
            {FOOTER_LINKS.map(([name, route]) => (
              <li key={route}>
                <a className="link" href={href(route)}>
                  {name}
                </a>
              </li>
            ))}
          </ul>
        </div>
      </footer>
    </>
  );
}
