/** What is done to each page that Next has exported. */
import { createHash } from "node:crypto";
import { gzipSync } from "node:zlib";
import { QUERY_KEYS } from "../../lib/model/routes";

const HEAD = /<head>(<meta charSet="utf-8"\/>)?/;
const HOLD_BACK = `<script>{
const flags = document.documentElement.dataset;
const returning = /reload|back_forward/.test(performance.getEntriesByType("navigation")[0]?.type);
if (/[?&](${QUERY_KEYS.join("|")})=/.test(location.search)) flags.pending = returning ? "returning" : "";
if (!returning && !location.hash) flags.opening = "";
addEventListener("DOMContentLoaded", () => requestAnimationFrame(() => setTimeout(() => delete flags.opening)));
}</script>`;

/**
 * Sets the two flags that globals.css acts on: `pending` under a link to another view than the exported one, until
 * `WhenReady` ends it, and `opening` for the first frame of a page that opens at its top.
 */
function withHoldBack(html: string): string {
  return html.includes("data-waiting=") ? html.replace(HEAD, `$&${HOLD_BACK}`) : html;
}

/**
 * Saves the round trip before the first paint. The link stays, disabled, or React would add it again and wait for it.
 * Next's `inlineCss` would put a second copy of the text in each page.
 */
export function withInlineStyles(html: string, read: (address: string) => string): string {
  return html.replace(/<link rel="stylesheet" href="([^"]+)"([^>]*)\/>/g, (_, address: string, rest: string) => {
    const folder = address.slice(0, address.lastIndexOf("/"));
    const css = read(address).replace(/url\((?=\.)/g, () => `url(${folder}/`);
    return `<style data-precedence="inline">${css}</style><link disabled="" rel="stylesheet" href="${address}"${rest}/>`;
  });
}

/** What a slow line (1.6 Mbit/s, 150 ms) carries of a page, gzipped, before bundles named in its head begin to arrive. */
const HEAD_START = 42_000;

/**
 * Keeps the bundles off the line until the page has arrived. A short page is ahead of them anyway, and naming them
 * last would only hold their requests up behind its first layout.
 */
function withBundlesBehind(html: string): string {
  if (gzipSync(html).length <= HEAD_START) return html;
  const end = html.indexOf("</head>");
  const head = html.slice(0, end).replace(/<link rel="preload" as="script"[^>]*>/g, "");
  const bundle = /<script src="[^"]+" async=""[^>]*><\/script>/g;
  const bundles = head.match(bundle)?.join("") ?? "";
  return head.replace(bundle, "") + html.slice(end).replace("</body>", () => `${bundles}</body>`);
}

function hashes(html: string, element: RegExp): string {
  const texts = [...html.matchAll(element)].map(([, text = ""]) => text);
  return [...new Set(texts)].map((text) => `'sha256-${createHash("sha256").update(text).digest("base64")}'`).join(" ");
}

/** Allows nothing from outside, and only the inline scripts and stylesheets that the page has now. */
function withPolicy(html: string): string {
  const policy = [
    "default-src 'none'",
    `script-src 'self' ${hashes(html, /<script(?![^>]*\ssrc=)[^>]*>(.*?)<\/script>/gs)}`,
    `style-src 'self' ${hashes(html.slice(0, html.indexOf("</head>")), /<style[^>]*>(.*?)<\/style>/gs)}`,
    ...["img-src", "font-src", "connect-src"].map((directive) => `${directive} 'self'`),
    "style-src-attr 'unsafe-inline'",
    "base-uri 'none'",
    "form-action 'none'",
  ];
  // A policy governs only what follows it, and the character set must come within the first kilobyte.
  return html.replace(HEAD, `$&<meta http-equiv="Content-Security-Policy" content="${policy.join("; ")}"/>`);
}

/** `read` gives the text of a stylesheet from its address. */
export function finishPage(html: string, read: (address: string) => string): string {
  return withPolicy(withHoldBack(withBundlesBehind(withInlineStyles(html, read))));
}
