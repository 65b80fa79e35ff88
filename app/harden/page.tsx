import type { ReactNode } from "react";
import { IndexVersion } from "@/components/harden/index-version";
import { Lockfile } from "@/components/harden/lockfile";
import { PlanIndex } from "@/components/harden/plan-index";
import { PageIntro } from "@/components/site/page-head";
import { siteCatalog } from "@/lib/catalog";

export default function Page(): ReactNode {
  const catalog = siteCatalog();
  const frameworks = catalog.assessments.flatMap(({ slug, name, package: own }) =>
    own ? [{ slug, name, packages: [own, ...(catalog.samePackages?.[slug] ?? [])] }] : [],
  );
  return (
    <>
      <PageIntro
        title="Harden what you run"
        description="Give your lockfile or pick your framework, for a plan in priority order, with the exact settings."
        route="/harden/"
      />
      {frameworks.length > 0 && <Lockfile frameworks={frameworks} />}
      <IndexVersion />
      <PlanIndex catalog={catalog} />
    </>
  );
}
