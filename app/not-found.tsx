import type { ReactNode } from "react";
import { href } from "@/components/site/address";
import { PageIntro } from "@/components/site/page-head";

export default function NotFound(): ReactNode {
  return (
    <>
      <PageIntro
        title="Page not found"
        description="Nothing is at this address. The framework may not be in this catalogue."
        route={null}
      />
      <a className="button" href={href("/")}>
        See all frameworks
      </a>
    </>
  );
}
