import type { ReactNode } from "react";
import { RATING_STYLES } from "@/components/rating/styles";
import { href } from "@/components/site/address";
import { Frame } from "@/components/site/frame";
import "./globals.css";

export default function Layout({ children }: { children: ReactNode }): ReactNode {
  return (
    // The build's hold-back script sets an attribute here before React starts.
    <html lang="en-GB" suppressHydrationWarning>
      <body className="flex min-h-dvh flex-col">
        <link rel="icon" type="image/svg+xml" href={href("/favicon.svg")} />
        <style href="ratings" precedence="ratings">
          {RATING_STYLES}
        </style>
        <Frame>{children}</Frame>
      </body>
    </html>
  );
}
