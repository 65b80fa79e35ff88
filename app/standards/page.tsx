import type { ReactNode } from "react";
import { PageIntro } from "@/components/site/page-head";
import { Standards } from "@/components/standards/standards";
import { ratingIndex } from "@/lib/analysis/rating-index";
import { siteCatalog } from "@/lib/catalog";
import { routes } from "@/lib/model/routes";

export default function Page(): ReactNode {
  const { assessments, rubric } = siteCatalog();
  return (
    <>
      <PageIntro
        title="Standards"
        description="Start from a requirement of OWASP or MITRE ATLAS, and see the controls that bear on it in each framework."
        route={routes.standards()}
      />
      <Standards index={ratingIndex(assessments, rubric)} standards={rubric.standards} />
    </>
  );
}
