const FIELDS = [
  "Framework and version",
  "Control",
  "The right rating",
  "Evidence (path and lines, in which release or commit)",
];

/** A mail, or the issue form, with what is known filled in. `issuesUrl` is the value of `--issues-url`. */
export function correctionAddress(issuesUrl: string, framework: string, control: string): string {
  const url = new URL(issuesUrl);
  const title = `Correction: ${framework} ${control}`.trim();
  if (url.protocol === "mailto:") {
    const body = FIELDS.map((field, index) => `${field}: ${[framework, control][index] ?? ""}`).join("\r\n");
    // Not URLSearchParams: in a mail address a plus sign is no space.
    const given = url.search.slice(1).split("&").filter(Boolean);
    const added = Object.entries({ subject: title, body })
      .filter(([key]) => !given.some((field) => field.toLowerCase().startsWith(`${key}=`)))
      .map(([key, value]) => `${key}=${encodeURIComponent(value)}`);
    url.search = [...given, ...added].join("&");
  } else {
    url.pathname = url.pathname.replace(/(\/new(\/choose)?)?\/?$/, "/new");
    for (const [key, value] of Object.entries({ template: "correction.yml", title, framework, control }))
      if (!url.searchParams.has(key)) url.searchParams.set(key, value);
  }
  return url.href;
}
