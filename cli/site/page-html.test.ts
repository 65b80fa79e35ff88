import { createHash } from "node:crypto";
import { expect, test } from "vitest";
import { finishPage } from "./page-html";

const digest = (text) => createHash("sha256").update(text).digest("base64");
const BUNDLE = '<script src="/docs/_next/chunks/a.js" async=""></script>';
const finished = (body) =>
  finishPage(
    `<html><head><link rel="stylesheet" href="/docs/_next/chunks/a.css"/>${BUNDLE}</head><body>${body}</body></html>`,
    () => 'a{src:url(../media/a.woff2);content:"$&"}',
  );

test("the stylesheet goes inline, still finds its fonts, and is the only one that the policy names", () => {
  const css = 'a{src:url(/docs/_next/chunks/../media/a.woff2);content:"$&"}';
  const html = finished("<style>b{}</style>");
  expect(html).toContain(`>${css}</style><link disabled="" rel="stylesheet"`);
  expect(html).toContain(`; style-src 'self' 'sha256-${digest(css)}';`);
});

test("a long page names its bundles last, and a short one first", () => {
  expect(finished("Short")).toContain(`${BUNDLE}</head>`);
  const text = Array.from({ length: 2000 }, (_, index) => digest(String(index))).join();
  expect(finished(text).split(BUNDLE)).toEqual([expect.stringContaining(text), "</body></html>"]);
});
