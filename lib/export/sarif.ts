/** A scan as SARIF 2.1.0, within what GitHub's code scanning takes. */
import { createHash } from "node:crypto";
import type { Log, ReportingDescriptor, Result } from "sarif";
import { isOpen, type Scan, type ScanResult } from "../model/scan";

const LEVELS = { high: "error", medium: "warning", low: "note" } as const;
/** GitHub reads 7 to 8.9 as high, 4 to 6.9 as medium, and less as low. */
const SCORES = { high: "8.0", medium: "5.5", low: "2.0" } as const;
/** GitHub rejects a run with more. */
const MOST_RESULTS = 25_000;

/** In a message, brackets make a link and braces a placeholder. */
function asText(text: string): string {
  return text.replace(/[\\[\]]/g, "\\$&").replace(/[{}]/g, "$&$&");
}

function ruleOf(id: string, framework: string, { title, severity, fix, link }: ScanResult): ReportingDescriptor {
  const address = link.replace(/\?[^#]*/, "");
  return {
    id,
    shortDescription: { text: `${framework}: ${title}` },
    fullDescription: { text: `${title}, as ByDefault assesses it for ${framework}.` },
    help: { text: asText([fix, address].filter(Boolean).join(" ")) },
    helpUri: address,
    defaultConfiguration: { level: LEVELS[severity] },
    properties: { tags: ["security"], "security-severity": SCORES[severity] },
  };
}

function resultOf(ruleId: string, result: ScanResult, folder: string): Result {
  const { title, status, severity, note, fix, link, path, line, fingerprint } = result;
  const uri = [...folder.split("/"), ...path.split("/")].filter(Boolean).map(encodeURIComponent).join("/");
  return {
    ruleId,
    level: LEVELS[severity],
    message: { text: asText([`${title} (${status}).`, note, fix && `Fix: ${fix}`, link].filter(Boolean).join(" ")) },
    locations: [{ physicalLocation: { artifactLocation: { uri }, region: { startLine: line } } }],
    partialFingerprints: { "bydefault/v1": createHash("sha256").update(fingerprint).digest("hex") },
    ...(result.new !== undefined && { baselineState: result.new ? "new" : "unchanged" }),
  };
}

/**
 * Only what is open: GitHub would raise an alert for a result that is waived or undetermined too. `folder` is the one
 * that was scanned, from the root of its repository.
 */
export function sarifOf({ frameworks, skipped }: Scan, version: string, folder: string): Log {
  const open = frameworks
    .flatMap(({ slug, name, results }) =>
      results.filter(isOpen).map((result) => ({ id: `${slug}/${result.id}`, name, result })),
    )
    .sort((a, b) => Number(SCORES[b.result.severity]) - Number(SCORES[a.result.severity]));
  const rules = [...new Map(open.map(({ id, name, result }) => [id, ruleOf(id, name, result)])).values()];
  const warnings = [
    ...skipped.map(({ path, why }) => `Skipped ${path}: ${why}`),
    ...(frameworks.length ? [] : ["No framework was found, so nothing was checked."]),
    ...(open.length > MOST_RESULTS ? [`Only the gravest ${MOST_RESULTS} of ${open.length} results are listed.`] : []),
  ];
  return {
    $schema: "https://json.schemastore.org/sarif-2.1.0.json",
    version: "2.1.0",
    runs: [
      {
        tool: { driver: { name: "ByDefault", version, rules } },
        invocations: [
          {
            executionSuccessful: frameworks.length > 0,
            toolExecutionNotifications: warnings.map((text) => ({ level: "warning", message: { text: asText(text) } })),
          },
        ],
        results: open.slice(0, MOST_RESULTS).map(({ id, result }) => resultOf(id, result, folder)),
      },
    ],
  };
}
