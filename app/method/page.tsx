import type { ReactNode } from "react";
import { Method } from "@/components/method/method";
import { PageIntro } from "@/components/site/page-head";
import { siteCatalog } from "@/lib/catalog";

export default function Page(): ReactNode {
  const { rubric, assessments } = siteCatalog();
  return (
    <>
      <PageIntro
        title="Method"
        description="What the ratings mean, where they come from, and what they do not say."
        route="/method/"
      />

      <Method rubric={rubric} assessments={assessments} />
    </>
  );
}
