const BASE_PATH = process.env.NEXT_PUBLIC_BASE_PATH ?? "";
const ISSUES_URL = process.env.NEXT_PUBLIC_ISSUES_URL;

/** Pages use plain links, not Next's: its prefetching would load every target's JavaScript, and fails on some hosts. */
export function href(route: string): string {
  return BASE_PATH + route;
}

/** The issue form, filled in, where the site has a tracker; otherwise the page that says what to send. */
export function correctionHref(framework: string, control = ""): string {
  if (!ISSUES_URL) return href("/method/#corrections");
  const title = `Correction: ${framework} ${control}`.trim();
  return `${ISSUES_URL}/new?${new URLSearchParams({ template: "correction.yml", title, framework, control })}`;
}

export const HAS_TRACKER = Boolean(ISSUES_URL);
