import type { ReactNode } from "react";
import { Switch } from "@/components/switch/switch";
import { PageIntro } from "@/components/site/page-head";
import { ratingIndex } from "@/lib/analysis/rating-index";
import { siteCatalog } from "@/lib/catalog";

export default function Page(): ReactNode {
  const { assessments, rubric, scenarios } = siteCatalog();
  return (
    <>
      <PageIntro
        title="Weigh a switch"
        description="What moving from one framework to another gains and loses."
        route="/switch/"
      />
      <Switch index={ratingIndex(assessments, rubric)} scenarios={scenarios} features={rubric.features} />
    </>
  );
}
