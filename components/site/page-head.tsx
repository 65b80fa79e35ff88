import type { ReactNode } from "react";
import { plainText } from "@/lib/model/inline";
import { href } from "./address";

interface Props {
  title: string;
  description: string;
  /** Null for a page that has no address of its own. */
  route: string | null;
  image?: string;
}

/** Written out, since Next's metadata would make every address "localhost" where the site's own is not given. */
export function PageHead({ title, description, route, image = "/og.png" }: Props): ReactNode {
  const origin = process.env.BYDEFAULT_ORIGIN ?? "";
  const text = plainText(description)
    .replace(/\s+/g, " ")
    .replace(/^(.{200,}?[.!?]) .*|^(.{300}).+/u, "$1$2");
  return (
    <>
      <title>{`${title} · ByDefault`}</title>
      <meta name="description" content={text} />
      {route ? <link rel="canonical" href={origin + href(route)} /> : <meta name="robots" content="noindex" />}
      {route && <meta property="og:url" content={origin + href(route)} />}
      <meta property="og:site_name" content="ByDefault" />
      <meta property="og:type" content="website" />
      <meta property="og:title" content={title} />
      <meta property="og:description" content={text} />
      <meta property="og:image" content={origin + href(image)} />
      <meta property="og:image:width" content="1200" />
      <meta property="og:image:height" content="630" />
      <meta name="twitter:card" content="summary_large_image" />
    </>
  );
}

/** A page's head and its visible heading, where the two say the same. */
export function PageIntro({ title, description, route }: Props): ReactNode {
  return (
    <div className="mb-5 print:mb-2">
      <PageHead title={title} description={description} route={route} />
      <h1>{title}</h1>
      <p className="text-muted mt-1.5 max-w-5xl print:hidden">{description}</p>
    </div>
  );
}
