import type { ReactNode } from "react";
import { Choose } from "@/components/choose/choose";
import { PageIntro } from "@/components/site/page-head";
import { ratingIndex } from "@/lib/analysis/rating-index";
import { siteCatalog } from "@/lib/catalog";

export default function Page(): ReactNode {
  const { assessments, rubric, scenarios } = siteCatalog();
  return (
    <>
      <PageIntro
        title="Choose for a scenario"
        description="Tick what you are building, see what each framework leaves to you, and take away a one-page decision record."
        route="/choose/"
      />
      <Choose index={ratingIndex(assessments, rubric)} scenarios={scenarios} features={rubric.features} />
    </>
  );
}
