import type { ReactNode } from "react";
import { IndexVersion } from "@/components/harden/index-version";
import { PlanIndex } from "@/components/harden/plan-index";
import { PageIntro } from "@/components/site/page-head";
import { siteCatalog } from "@/lib/catalog";

export default function Page(): ReactNode {
  return (
    <>
      <PageIntro
        title="Harden what you run"
        description="Pick your framework for a plan in priority order, with the exact settings."
        route="/harden/"
      />
      <IndexVersion />
      <PlanIndex catalog={siteCatalog()} />
    </>
  );
}
