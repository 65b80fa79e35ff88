import { expect, test } from "vitest";
import { rated, rubric } from "../../testing/assessments";
import { historyWith } from "../../testing/records";
import { changesFeed } from "./feed";
import { changesJson } from "./json";

const HOSTILE = '</content><script>alert("x")</script> & ]]> \u001b[0m \ud800';
const releases = {
  "1.0.0": { released: "2026-01-01", seen: { "step-cap": ["holds", "It stopped.", "25 calls"], redaction: "fails" } },
  "1.0.1": { released: "2026-02-01", seen: { "step-cap": ["holds", `\`a<b\` ${HOSTILE}`, "50 calls"] } },
  "1.4.0": { released: "2026-05-01", seen: { redaction: "holds" } },
};
const catalogOf = (histories, name = "Avocet") => ({
  rubric,
  histories,
  assessments: [{ ...rated("avocet", {}), name, package: "pkg:pypi/avocet", assessed: "2026-10-03" }],
});
const catalog = catalogOf([historyWith(releases)]);
const texts = (feed, name) =>
  [...feed.matchAll(new RegExp(`<${name}\\b[^>]*>(.*?)</${name}>`, "gs"))].map(([, text]) => text);
const links = (feed) => [...feed.matchAll(/<link [^>]*href="([^"]*)"/g)].map(([, address]) => address);

test("each change is an entry, published with its release and updated by its runs", () => {
  const feed = changesFeed(catalog, "");
  expect(texts(feed, "title").slice(1)).toEqual([
    expect.stringMatching(/^Safer: .* in Avocet, after 1.0.0, by 1.4.0$/),
    "Less safe: Step cap in Avocet, at 1.0.1",
  ]);
  expect(texts(feed, "published")).toEqual(["2026-05-01T00:00:00Z", "2026-02-01T00:00:00Z"]);
  expect(texts(feed, "updated")).toEqual(Array(3).fill("2026-10-20T00:00:00Z"));
  expect(texts(feed, "content")[0]).toMatch(/by 1 May 2026.*dependencies.*--release 1.0.0.*bydefault probe avocet/);
});

test("ids are fixed for good, whatever the site's address, the framework's name or the other changes", () => {
  const ids = texts(changesFeed(catalog, ""), "id");
  expect(ids).toEqual([
    "urn:uuid:64df87b8-8cb9-519a-bf48-ab7c96503c3b",
    "urn:uuid:53f9988f-4607-5b39-8558-c3f300bc74bb",
    "urn:uuid:f6584cb9-8e2c-5a70-9a7e-f07e208f03d9",
  ]);
  const later = historyWith({ ...releases, "2.0.0": { released: "2026-09-01", seen: { redaction: "fails" } } });
  const moved = texts(changesFeed(catalogOf([later], "Renamed"), "https://example.org/agents"), "id");
  expect(moved.toSpliced(1, 1)).toEqual(ids);
  expect(ids).not.toContain(moved[1]);
});

test.each(["https://example.org/agents", "/agents", ""])("links start from %j", (site) => {
  expect(links(changesFeed(catalog, site)).slice(0, 4)).toEqual([
    `${site}/changes/feed.xml`,
    `${site}/changes/`,
    `${site}/changes/#avocet.redaction.1.4.0`,
    `${site}/frameworks/avocet/?v=1.4.0#redaction`,
  ]);
});

test("text stays text, in the XML and in the HTML inside it", () => {
  const feed = changesFeed(catalogOf(catalog.histories, HOSTILE), "");
  expect(feed).not.toMatch(/<script|]]>|[^\n -\ud7ff]/);
  expect(feed).toContain('label="&lt;/content&gt;&lt;script&gt;alert(&quot;x&quot;)');
  const [, content] = texts(feed, "content");
  expect(content).toContain("&lt;code&gt;a&amp;lt;b&lt;/code&gt; &amp;lt;/content&amp;gt;&amp;lt;script&amp;gt;");
  expect(content).not.toContain("&lt;script");
});

test("without a history the feed is empty, and dated by the assessments", () => {
  const feed = changesFeed(catalogOf([]), "");
  expect(texts(feed, "entry")).toEqual([]);
  expect(texts(feed, "updated")).toEqual(["2026-10-03T00:00:00Z"]);
  expect(JSON.parse(changesJson([]))).toEqual({ formatVersion: 1, changes: [], coverage: [] });
});

test("the data file gives both sides of each change, and what was compared", () => {
  const { changes, coverage } = JSON.parse(changesJson(catalog.histories));
  expect(changes[1]).toMatchObject({
    ...{ framework: "avocet", control: "step-cap", released: "2026-02-01", direction: "less-safe", exact: true },
    from: { version: "1.0.0", outcome: "holds", value: "25 calls", saw: "It stopped." },
    to: { version: "1.0.1", outcome: "holds", value: "50 calls" },
  });
  expect(coverage).toMatchObject([{ framework: "avocet", controls: ["step-cap", "redaction"], notTried: [] }]);
});
