/** What `bydefault scan` finds in an application. */
import type { Rule } from "./scan-rules";
import type { Severity } from "./schema";

/** The path is relative to the folder that was scanned, with forward slashes. */
export interface Location {
  path: string;
  line: number;
}

/** What one rule says of one call, whatever the version. */
export interface Sighting extends Location {
  rule: Rule;
  status: "set" | "unset" | "undetermined";
  why?: string;
  /** The rule may not apply here at all. */
  doubtful?: true;
  /** What is called, and in which function. They outlast a move to another line. */
  call: string;
  within: string;
}

export interface Usage {
  imports: Location[];
  features: (Location & { id: string })[];
  sightings: Sighting[];
}

/** One framework in one project of a repository. */
export interface ProjectUsage extends Usage {
  slug: string;
  /** The folder of the nearest manifest, or "" for the root. */
  project: string;
  pin: { version: string | null; path: string | null; why: string | null };
}

export interface Skipped {
  path: string;
  why: string;
  /** Whether it names a framework, so that something may have been missed. */
  matters: boolean;
}

export const SCAN_STATUSES = ["unset", "unavailable", "undetermined", "waived", "set"] as const;
export const SCAN_SEVERITIES = ["high", "medium", "low"] as const;

export interface ScanResult extends Location {
  /** A control's or a risky default's. */
  id: string;
  status: (typeof SCAN_STATUSES)[number];
  /** The control that it is, or that it bears on. */
  control: string | null;
  title: string;
  /** A risky default's own. A key control is `medium`, and any other `low`. */
  severity: Severity | "low";
  call: string;
  /** Why it is undetermined or waived, or what is known of it at this version. */
  note: string | null;
  fix: string | null;
  link: string;
  fingerprint: string;
  /** Set where a baseline is given: whether it lacks this result. */
  new?: boolean;
}

export interface FrameworkScan {
  slug: string;
  name: string;
  project: string;
  version: string | null;
  pinnedIn: string | null;
  features: string[];
  link: string;
  /** The gravest first. */
  results: ScanResult[];
  /** The ids of the plan's items of which the scan says nothing. */
  unscanned: string[];
  notes: string[];
}

export interface Scan {
  files: number;
  frameworks: FrameworkScan[];
  skipped: Skipped[];
  notices: string[];
}

/** Whether there is something to do. What is undetermined may be fine. */
export function isOpen({ status }: Pick<ScanResult, "status">): boolean {
  return status === "unset" || status === "unavailable";
}
