import type { ReactNode } from "react";
import { Importer } from "@/components/import/importer";
import { PageIntro } from "@/components/site/page-head";
import { ratingIndex } from "@/lib/analysis/rating-index";
import { siteCatalog } from "@/lib/catalog";

export default function Page(): ReactNode {
  const { assessments, rubric } = siteCatalog();
  return (
    <>
      <PageIntro
        title="Import an assessment"
        description="Paste or drop a review and see each paragraph mapped and rated. It all happens in this browser: nothing is sent anywhere."
        route="/import/"
      />

      <Importer index={ratingIndex(assessments, rubric)} rubric={{ ...rubric, standards: [] }} />
    </>
  );
}
