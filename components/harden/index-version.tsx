"use client";

import type { ReactNode } from "react";
import { askedVersion } from "@/lib/analysis/asked-version";
import { useQuery } from "../site/use-query";
import { Notices } from "../ui/notices";
import { VersionField } from "../version/version-field";

/** A version means nothing until a framework is picked, so here it only travels with the links. */
export function IndexVersion(): ReactNode {
  const { version, notices } = askedVersion(useQuery());
  const pick = `Pick your framework for its plan at ${version}. The counts below are of each assessed version.`;
  return (
    <div className="mb-3 max-w-3xl space-y-3">
      <VersionField />
      <Notices notices={version ? [...notices, pick] : notices} />
    </div>
  );
}
