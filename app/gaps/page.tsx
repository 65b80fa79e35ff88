import type { ReactNode } from "react";
import { Gaps } from "@/components/charts/gaps";
import { PageIntro } from "@/components/site/page-head";
import { ratingIndex } from "@/lib/analysis/rating-index";
import { siteCatalog } from "@/lib/catalog";

export default function Page(): ReactNode {
  const { assessments, rubric } = siteCatalog();
  return (
    <>
      <PageIntro
        title="Gaps"
        description="How far the switches take you in each framework, and where all of them fall short. Every bar and number leads to its cells."
        route="/gaps/"
      />
      <Gaps index={ratingIndex(assessments, rubric)} />
    </>
  );
}
