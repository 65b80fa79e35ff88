import type { ReactNode } from "react";
import { Home } from "@/components/home/home";
import { siteCatalog } from "@/lib/catalog";

export default function Page(): ReactNode {
  return <Home catalog={siteCatalog()} />;
}
