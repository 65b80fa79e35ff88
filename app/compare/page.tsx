import type { ReactNode } from "react";
import { Comparison } from "@/components/matrix/comparison";
import { EarlyView } from "@/components/matrix/early-view";
import { PageIntro } from "@/components/site/page-head";
import { ratingIndex } from "@/lib/analysis/rating-index";
import { siteCatalog } from "@/lib/catalog";

export default function Page(): ReactNode {
  const { assessments, rubric } = siteCatalog();
  return (
    <>
      <PageIntro
        title="Compare control by control"
        description="Open a cell for its note, its setting and the evidence behind it."
        route="/compare/"
      />
      <Comparison index={ratingIndex(assessments, rubric)} />
      <EarlyView />
    </>
  );
}
