"use client";

import type { ReactNode } from "react";
import { currentUntil } from "@/lib/model/assessment";
import { STALE_AFTER_DAYS } from "@/lib/model/limits";
import { useInBrowser } from "../site/use-in-browser";
import { Notice } from "../ui/notices";

/** A static site outlives its build, so the reader's clock decides; without JavaScript, the day of the build. */
export function StaleWarning({ assessed, builtOn }: { assessed: string; builtOn: string }): ReactNode {
  const today = useInBrowser() ? new Date().toISOString().slice(0, 10) : builtOn;
  if (today <= currentUntil(assessed)) return null;
  return (
    <Notice>
      <strong>This assessment is over {STALE_AFTER_DAYS} days old.</strong> Newer releases may have other defaults.
    </Notice>
  );
}
