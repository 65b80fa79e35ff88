/** What is done to Next's export before it is published. */
import { createHash } from "node:crypto";
import { readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import path from "node:path";

/** Allows nothing from outside, and only the inline scripts that the page has now. */
export function withPolicy(html: string): string {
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
  return html.replace(
    /<head>(<meta charSet="utf-8"\/>)?/,
    `$&<meta http-equiv="Content-Security-Policy" content="${policy.join("; ")}"/>`,
  );
}

function sitemap(addresses: readonly string[]): string {
  const entries = addresses.map((address) => `<url><loc>${address}</loc></url>\n`).join("");
  return `<?xml version="1.0" encoding="UTF-8"?>\n<urlset xmlns="http://www.sitemaps.org/schemas/sitemap/0.9">\n${entries}</urlset>\n`;
}

/** `address` is the site's own, with its base path. A sitemap cannot be written without one. */
export function finishSite(site: string, address: string | null): void {
  rmSync(path.join(site, "_not-found"), { recursive: true, force: true });
  const pages: string[] = [];
  for (const entry of readdirSync(site, { recursive: true, withFileTypes: true })) {
    const file = path.join(entry.parentPath, entry.name);
    // These are for Next's client-side navigation, which the site does not use. They would double its size.
    if (entry.isFile() && entry.name.endsWith(".txt")) rmSync(file);
    if (entry.isFile() && entry.name.endsWith(".html")) writeFileSync(file, withPolicy(readFileSync(file, "utf8")));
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
