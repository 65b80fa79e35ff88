/** What is done to Next's export before it is published. */
import { readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import path from "node:path";
import { finishPage } from "./page-html";

function sitemap(addresses: readonly string[]): string {
  const entries = addresses.map((address) => `<url><loc>${address}</loc></url>\n`).join("");
  return `<?xml version="1.0" encoding="UTF-8"?>\n<urlset xmlns="http://www.sitemaps.org/schemas/sitemap/0.9">\n${entries}</urlset>\n`;
}

/** `address` is the site's own, with its base path. A sitemap cannot be written without one. */
export function finishSite(site: string, address: string | null): void {
  rmSync(path.join(site, "_not-found"), { recursive: true, force: true });
  const stylesheet = (href: string): string =>
    readFileSync(path.join(site, href.slice(href.lastIndexOf("/_next/"))), "utf8");
  const pages: string[] = [];
  for (const entry of readdirSync(site, { recursive: true, withFileTypes: true })) {
    const file = path.join(entry.parentPath, entry.name);
    // These are for Next's client-side navigation, which the site does not use. They would double its size.
    if (entry.isFile() && entry.name.endsWith(".txt")) rmSync(file);
    if (entry.isFile() && entry.name.endsWith(".html"))
      writeFileSync(file, finishPage(readFileSync(file, "utf8"), stylesheet));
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
