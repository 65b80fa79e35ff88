import type { ReactNode } from "react";
import { Changes } from "@/components/changes/changes";
import { NoHistory } from "@/components/changes/no-history";
import { PageIntro } from "@/components/site/page-head";
import { runsOf } from "@/lib/analysis/change-coverage";
import { CHANGES_DESCRIPTION, CHANGES_TITLE, listChanges } from "@/lib/analysis/change-list";
import { ratingIndex } from "@/lib/analysis/rating-index";
import { siteCatalog } from "@/lib/catalog";
import { routes } from "@/lib/model/routes";

export default function Page(): ReactNode {
  const { assessments, rubric, histories } = siteCatalog();
  return (
    <>
      <PageIntro title={CHANGES_TITLE} description={CHANGES_DESCRIPTION} route={routes.changes()} />
      {histories.length ? (
        <Changes
          index={ratingIndex(assessments, rubric)}
          data={{ changes: listChanges(histories), runs: histories.map(runsOf) }}
        />
      ) : (
        <NoHistory />
      )}
    </>
  );
}
