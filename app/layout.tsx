import type { ReactNode } from "react";
import { RATING_STYLES } from "@/components/rating/styles";
import { href } from "@/components/site/address";
import { Frame } from "@/components/site/frame";
import { CHANGES_TITLE } from "@/lib/analysis/change-list";
import { routes } from "@/lib/model/routes";
import "./globals.css";

export default function Layout({ children }: { children: ReactNode }): ReactNode {
  return (
    // The build's hold-back script sets an attribute here before React starts.
    <html lang="en-GB" suppressHydrationWarning>
      <body className="flex min-h-dvh flex-col">
        <link rel="icon" type="image/svg+xml" href={href("/favicon.svg")} />
        <link rel="alternate" type="application/atom+xml" title={CHANGES_TITLE} href={href(routes.feed())} />
        <style href="ratings" precedence="ratings">
          {RATING_STYLES}
        </style>
        <Frame>{children}</Frame>
      </body>
    </html>
  );
}
