/** What is done to Next's export before it is published. */
import { createHash } from "node:crypto";
import { readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import path from "node:path";
import { QUERY_KEYS } from "../../lib/model/routes";
import { splitPanels } from "./panels";

const HEAD = /<head>(<meta charSet="utf-8"\/>)?/;
const HOLD_BACK = `<script>{
const flags = document.documentElement.dataset;
if (/[?&](${QUERY_KEYS.join("|")})=/.test(location.search)) flags.pending = "";
flags.opening = "";
addEventListener("DOMContentLoaded", () => requestAnimationFrame(() => setTimeout(() => delete flags.opening)));
}</script>`;

/**
 * Sets the two flags that globals.css acts on: `pending` under a link to another view than the exported one, until
 * `WhenReady` ends it, and `opening` for the first frame. React could only put this script after the stylesheet, where
 * it would stop the browser from parsing the table while that loads.
 */
function withHoldBack(html: string): string {
  return html.includes("data-waiting=") ? html.replace(HEAD, `$&${HOLD_BACK}`) : html;
}

/** Allows nothing from outside, and only the inline scripts that the page has now. */
function withPolicy(html: string): string {
  const scripts = [...html.matchAll(/<script(?![^>]*\ssrc=)[^>]*>(.*?)<\/script>/gs)];
  const hashes = new Set(
    scripts.map(([, source = ""]) => `'sha256-${createHash("sha256").update(source).digest("base64")}'`),
  );
  const policy = [
    "default-src 'none'",
    `script-src 'self' ${[...hashes].join(" ")}`,
    ...["style-src", "img-src", "font-src", "connect-src"].map((directive) => `${directive} 'self'`),
    "style-src-attr 'unsafe-inline'",
    "base-uri 'none'",
    "form-action 'none'",
  ];
  // A policy governs only what follows it, and the character set must come within the first kilobyte.
  return html.replace(HEAD, `$&<meta http-equiv="Content-Security-Policy" content="${policy.join("; ")}"/>`);
}

function sitemap(addresses: readonly string[]): string {
  const entries = addresses.map((address) => `<url><loc>${address}</loc></url>\n`).join("");
  return `<?xml version="1.0" encoding="UTF-8"?>\n<urlset xmlns="http://www.sitemaps.org/schemas/sitemap/0.9">\n${entries}</urlset>\n`;
}

/** `address` is the site's own, with its base path. A sitemap cannot be written without one. */
export function finishSite(site: string, address: string | null): void {
  rmSync(path.join(site, "_not-found"), { recursive: true, force: true });
  splitPanels(site);
  const pages: string[] = [];
  for (const entry of readdirSync(site, { recursive: true, withFileTypes: true })) {
    const file = path.join(entry.parentPath, entry.name);
    // These are for Next's client-side navigation, which the site does not use. They would double its size.
    if (entry.isFile() && entry.name.endsWith(".txt")) rmSync(file);
    if (entry.isFile() && entry.name.endsWith(".html"))
      writeFileSync(file, withPolicy(withHoldBack(readFileSync(file, "utf8"))));
    if (entry.name === "index.html")
      pages.push(`/${path.relative(site, file).split(path.sep).join("/")}`.replace("index.html", ""));
  }
  for (const entry of readdirSync(site, { recursive: true, withFileTypes: true }).reverse()) {
    const folder = path.join(entry.parentPath, entry.name);
    if (entry.isDirectory() && !readdirSync(folder).length) rmSync(folder, { recursive: true });
  }
  if (!address) return;
  writeFileSync(
    path.join(site, "sitemap.xml"),
    sitemap(
      pages
        .filter((page) => page !== "/404/")
        .sort()
        .map((page) => address + page),
    ),
  );
  writeFileSync(path.join(site, "robots.txt"), `Sitemap: ${address}/sitemap.xml\n`);
}
