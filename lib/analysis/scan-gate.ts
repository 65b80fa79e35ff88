/** Decides what a scan's results mean for a build: waivers, a baseline, and the severity that fails. */
import { isOpen, SCAN_SEVERITIES, type FrameworkScan, type Scan, type ScanResult } from "../model/scan";
import { SETTINGS_FILE, type Baseline, type Waiver } from "../model/scan-settings";
import type { Severity } from "../model/schema";
import { formatDate, sentence } from "../model/wording";

function covers({ id, framework, path = "" }: Waiver, slug: string, result: ScanResult): boolean {
  const place = path.replaceAll("\\", "/").replace(/^\.?\/|^\.$|\/$/g, "");
  const inside = !place || result.path === place || result.path.startsWith(`${place}/`);
  return id === result.id && (framework ?? slug) === slug && inside && result.status !== "set";
}

function mapResults(scan: Scan, change: (result: ScanResult, slug: string) => ScanResult): FrameworkScan[] {
  return scan.frameworks.map((each) => ({ ...each, results: each.results.map((result) => change(result, each.slug)) }));
}

/** A waiver counts through the day on which it expires. `today` is YYYY-MM-DD. */
export function withWaivers(scan: Scan, waivers: readonly Waiver[], today: string): Scan {
  const used = new Set<Waiver>();
  const frameworks = mapResults(scan, (result, slug) => {
    const own = waivers.filter((waiver) => covers(waiver, slug, result));
    for (const waiver of own) used.add(waiver);
    const live = own.find(({ expires }) => expires >= today);
    return live
      ? { ...result, status: "waived", note: `Until ${formatDate(live.expires)}: ${sentence(live.reason)}` }
      : result;
  });
  const notices = waivers.flatMap((waiver) => {
    const name = `${SETTINGS_FILE}: the waiver of ${waiver.id}${waiver.path ? ` in ${waiver.path}` : ""}`;
    if (!used.has(waiver)) return `${name} matches no result.`;
    return waiver.expires < today ? `${name} expired on ${formatDate(waiver.expires)}.` : [];
  });
  return { ...scan, frameworks, notices: [...scan.notices, ...notices] };
}

/** What was waived in the baseline is new once its waiver expires. */
export function withBaseline(scan: Scan, baseline: Baseline): Scan {
  const known = new Set(
    baseline.frameworks.flatMap(({ results }) => results.filter(isOpen).map((each) => each.fingerprint)),
  );
  return {
    ...scan,
    frameworks: mapResults(scan, (result) =>
      isOpen(result) ? { ...result, new: !known.has(result.fingerprint) } : result,
    ),
  };
}

export function failing({ frameworks }: Scan, least: Severity): ScanResult[] {
  const grave = ({ severity }: ScanResult): boolean =>
    SCAN_SEVERITIES.indexOf(severity) <= SCAN_SEVERITIES.indexOf(least);
  return frameworks.flatMap(({ results }) =>
    results.filter((each) => isOpen(each) && each.new !== false && grave(each)),
  );
}
