// Usage: npx tsx scripts/train-mapper.ts [--cross-validate] DIR...
// Rewrites lib/ingest/mapper/*-weights.json, or with --cross-validate only prints how well training does.
// Each .txt file ends with ten paragraphs, one a line, in dimension order. A labels.json beside them gives ratings.
import { existsSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { join, parse } from "node:path";
import { fileURLToPath } from "node:url";
import { z } from "zod";
import { RATED } from "../lib/ingest/mapper/examples.fixture";
import { crossValidate } from "../lib/ingest/mapper/learn/cross-validate";
import type { Example } from "../lib/ingest/mapper/learn/example";
import { learnPlacement } from "../lib/ingest/mapper/learn/placement";
import { learnRating } from "../lib/ingest/mapper/learn/rating";
import { DIMENSION_IDS } from "../lib/ingest/mapper/topics";
import { KNOWN_MISSES, UNPLACED } from "../lib/ingest/mapper/unplaced.fixture";
import { type Rating, RATINGS } from "../lib/model/rating";

const CATALOGUE = fileURLToPath(new URL("../content/frameworks", import.meta.url));
const PACKAGES = fileURLToPath(new URL("../node_modules", import.meta.url));
const MAPPER = fileURLToPath(new URL("../lib/ingest/mapper", import.meta.url));
const LABELS = z.record(z.string(), z.record(z.string(), z.enum(RATINGS).nullable()));

function fail(message: string): never {
  console.error(message);
  process.exit(1);
}

function filesIn(folder: string, extension: string): { name: string; text: string }[] {
  if (!existsSync(folder)) fail(`${folder}: no such folder`);
  return readdirSync(folder)
    .filter((file) => file.toLowerCase().endsWith(extension))
    .sort()
    .map((file) => ({ name: parse(file).name, text: readFileSync(join(folder, file), "utf8") }));
}

function verdictOf(label: Rating | null | undefined): Example["rating"] {
  return label === "not-assessed" ? null : label;
}

function readFolder(folder: string): Example[] {
  const labelFile = join(folder, "labels.json");
  const labels = existsSync(labelFile) ? LABELS.parse(JSON.parse(readFileSync(labelFile, "utf8"))) : {};
  return filesIn(folder, ".txt").flatMap(({ name, text }) => {
    const lines = text.split("\n").filter((line) => line.trim() !== "");
    if (lines.length < DIMENSION_IDS.length)
      fail(`${join(folder, name)}: expected ten paragraphs, found ${lines.length}`);
    return DIMENSION_IDS.map((dimension, index) => ({
      group: folder,
      source: name,
      text: lines.at(index - DIMENSION_IDS.length) ?? "",
      dimension,
      rating: verdictOf(labels[name]?.[dimension]),
    }));
  });
}

/** The summary and each dimension's first paragraph. Their ratings rest on findings, so they teach placement only. */
function readCatalogue(): Example[] {
  return filesIn(CATALOGUE, ".md").flatMap(({ name, text }) => {
    const sections = text.slice(text.indexOf("\n---\n") + "\n---\n".length).split(/^## .*$/m);
    if (sections.length !== DIMENSION_IDS.length + 1) fail(`${name}.md: expected a summary and ten sections`);
    return sections.map((section, index) => ({
      group: index === 0 ? "catalogue summaries" : "catalogue",
      source: name,
      text: section.trim().split("\n\n")[0] ?? "",
      dimension: DIMENSION_IDS[index - 1] ?? null,
    }));
  });
}

/** Technical prose that is no security review: a few plain paragraphs from each installed package's README. */
function readOtherSubjects(): Example[] {
  const paragraphs = readdirSync(PACKAGES)
    .sort()
    .filter((name) => existsSync(join(PACKAGES, name, "README.md")))
    .flatMap((name, index) =>
      readFileSync(join(PACKAGES, name, "README.md"), "utf8")
        .split("\n\n")
        .filter((text) => /^[A-Z][^|<`]{150,700}\.$/.test(text))
        .slice(0, 3)
        .map((text) => [text, index] as const),
    );
  return [...new Map(paragraphs)].map(([text, index]) => ({
    group: "package READMEs",
    source: `p${index}`,
    text,
    dimension: null,
  }));
}

function readFixtures(): Example[] {
  const rated = DIMENSION_IDS.flatMap((dimension) =>
    RATED[dimension].map(([label, text]) => ({ group: "rated fixtures", text, dimension, rating: verdictOf(label) })),
  );
  const unplaced = [...UNPLACED, ...KNOWN_MISSES].map((text) => ({
    group: "unplaced fixtures",
    text,
    dimension: null,
  }));
  return [...rated, ...unplaced].map((example, index) => ({ ...example, source: `#${index}` }));
}

/** One entry a line, for diffs. Nested, because loaders turn top-level keys into exports and "eval" cannot be one. */
function format(table: object): string {
  const lines = Object.entries(table).map(([key, value]) => `${JSON.stringify(key)}:${JSON.stringify(value)}`);
  return `{"weights":{\n${lines.join(",\n")}\n}}\n`;
}

const folders = process.argv.slice(2).filter((argument) => argument !== "--cross-validate");
if (folders.length === 0) fail("Usage: npx tsx scripts/train-mapper.ts [--cross-validate] DIR...");
const examples = [...folders.flatMap(readFolder), ...readCatalogue(), ...readOtherSubjects(), ...readFixtures()];

if (process.argv.includes("--cross-validate")) console.table(crossValidate(examples));
else {
  const { words, gate } = learnPlacement(examples);
  for (const [name, table] of Object.entries({ word: words, gate, rating: learnRating(examples) }))
    writeFileSync(join(MAPPER, `${name}-weights.json`), format(table));
}
