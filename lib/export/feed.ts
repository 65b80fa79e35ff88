/** The changes as an Atom feed (RFC 4287). */
import { createHash } from "node:crypto";
import {
  caveatsOf,
  changeAnchor,
  CHANGES_DESCRIPTION,
  CHANGES_TITLE,
  DEPENDENCY_CAVEAT,
  describeRelease,
  describeRepeat,
  listChanges,
  whenItTurned,
  type ListedChange,
  type Side,
} from "../analysis/change-list";
import { describeSeen, DIRECTION_WORDS } from "../analysis/changes";
import { leavesOf, spansOf } from "../model/inline";
import { routes } from "../model/routes";
import { controlsOf } from "../model/rubric";
import type { Assessment, Catalog } from "../model/schema";

/** Every id is made from this. Changing it would show each subscriber every entry again. */
const NAMESPACE = Buffer.from("7d1c0b5e3f8a4c62a9e4b06f52d7c813", "hex");

/** A name-based UUID (RFC 9562, version 5), which owes nothing to the build or to the site's address. */
function idOf(name: string): string {
  const bytes = createHash("sha1").update(NAMESPACE).update(name).digest().subarray(0, 16);
  bytes.writeUInt8((bytes.readUInt8(6) & 0x0f) | 0x50, 6);
  bytes.writeUInt8((bytes.readUInt8(8) & 0x3f) | 0x80, 8);
  return `urn:uuid:${bytes.toString("hex").replace(/^(.{8})(.{4})(.{4})(.{4})/, "$1-$2-$3-$4-")}`;
}

/** XML cannot hold most control characters, even escaped, and readers refuse a whole feed for one. */
function escaped(text: string): string {
  return text
    .replace(/[^\t\n\r\x20-\x7e\xa0-\ud7ff\ue000-\ufffd\u{10000}-\u{10ffff}]/gu, " ")
    .replaceAll("&", "&amp;")
    .replaceAll("<", "&lt;")
    .replaceAll(">", "&gt;")
    .replaceAll('"', "&quot;");
}

function element(name: string, text: string | null, attributes: Record<string, string> = {}): string {
  const start = [name, ...Object.entries(attributes).map(([key, value]) => `${key}="${escaped(value)}"`)].join(" ");
  return text === null ? `<${start}/>` : `<${start}>${escaped(text)}</${name}>`;
}

function inline(text: string): string {
  return leavesOf(spansOf(text))
    .map((leaf) => (leaf.kind === "code" ? element("code", leaf.text) : escaped(leaf.text)))
    .join("");
}

const midnight = (day: string): string => `${day}T00:00:00Z`;

function latest(days: readonly (string | null)[]): string | undefined {
  return days
    .flatMap((day) => day ?? [])
    .sort()
    .at(-1);
}

function entry(change: ListedChange, assessment: Assessment, controlName: string, site: string): string[] {
  const { framework, control, released, direction, where, from, to } = change;
  const page = (version: string): string => site + routes.framework(framework, control, { v: version });
  const side = (label: string, own: Side): string =>
    `${element("strong", label)} (${element("a", describeRelease(own), { href: page(own.version) })}): ` +
    `${escaped(describeSeen(own))}. ${inline(own.saw)}`;
  const turned = `It changed ${where}, ${whenItTurned(change)}.`;
  const paragraphs = [
    side("Before", from),
    side("After", to),
    [escaped(turned), ...caveatsOf(change).map(inline), escaped(DEPENDENCY_CAVEAT)].join(" "),
    `Repeat with ${inline(describeRepeat(from))} and ${inline(describeRepeat(to))}`,
  ];
  return [
    element("id", idOf(JSON.stringify([assessment.package, framework, control, to.version]))),
    element("title", `${DIRECTION_WORDS[direction]}: ${controlName} in ${assessment.name}, ${where}`),
    element("link", null, {
      rel: "alternate",
      type: "text/html",
      href: `${site}${routes.changes()}#${changeAnchor(change)}`,
    }),
    element("link", null, { rel: "related", type: "text/html", href: page(to.version) }),
    ...(released ? [element("published", midnight(released))] : []),
    element("updated", midnight(latest([from.ran, to.ran, released]) ?? to.ran)),
    element("category", null, { term: direction, label: DIRECTION_WORDS[direction] }),
    element("category", null, { term: framework, label: assessment.name }),
    element("category", null, { term: control, label: controlName }),
    element("summary", `${describeSeen(from)} at ${from.version}. ${describeSeen(to)} at ${to.version}.`),
    element("content", paragraphs.map((paragraph) => `<p>${paragraph}</p>`).join(""), { type: "html" }),
  ];
}

/** `site` is the site's address, or only its base path: a reader then resolves links against the feed's own address. */
export function changesFeed({ assessments, histories, rubric }: Catalog, site: string): string {
  const changes = listChanges(histories);
  const controls = controlsOf(rubric.dimensions);
  const updated =
    latest(changes.flatMap(({ from, to }) => [from.ran, to.ran, to.released])) ??
    latest(assessments.map(({ assessed }) => assessed)) ??
    "1970-01-01";
  const entries = changes.flatMap((change) => {
    const assessment = assessments.find(({ slug }) => slug === change.framework);
    const name = controls.find(({ id }) => id === change.control)?.name ?? change.control;
    return assessment ? ["<entry>", ...entry(change, assessment, name, site), "</entry>"] : [];
  });
  return [
    '<?xml version="1.0" encoding="UTF-8"?>',
    '<feed xmlns="http://www.w3.org/2005/Atom" xml:lang="en-GB">',
    element("id", idOf("changes")),
    element("title", `${CHANGES_TITLE} · ByDefault`),
    element("subtitle", CHANGES_DESCRIPTION),
    element("link", null, { rel: "self", type: "application/atom+xml", href: site + routes.feed() }),
    element("link", null, { rel: "alternate", type: "text/html", href: site + routes.changes() }),
    element("updated", midnight(updated)),
    `<author>${element("name", "ByDefault")}</author>`,
    ...entries,
    "</feed>\n",
  ].join("\n");
}
