import { notFound } from "next/navigation";
import type { ReactNode } from "react";
import { DimensionReport } from "@/components/report/dimension-report";
import { siteCatalog } from "@/lib/catalog";

export function generateStaticParams(): { id: string }[] {
  return siteCatalog().rubric.dimensions.map(({ id }) => ({ id }));
}

export default async function Page({ params }: { params: Promise<{ id: string }> }): Promise<ReactNode> {
  const { id } = await params;
  const catalog = siteCatalog();
  return (
    <DimensionReport
      dimension={catalog.rubric.dimensions.find((dimension) => dimension.id === id) ?? notFound()}
      catalog={catalog}
    />
  );
}
