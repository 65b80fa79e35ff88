import type { ReactNode } from "react";
import { EarlyPanels } from "@/components/matrix/early-panels";
import { FIRST_FRAMEWORKS } from "@/lib/analysis/query";
import { ratingIndex } from "@/lib/analysis/rating-index";
import { siteCatalog } from "@/lib/catalog";

/** Never published: the build cuts it into a file for each panel (cli/site/panels.ts). */
export default function Page(): ReactNode {
  const { assessments, rubric } = siteCatalog();
  const first = assessments.slice(0, FIRST_FRAMEWORKS);
  return <EarlyPanels index={ratingIndex(first, rubric)} assessments={first} />;
}
