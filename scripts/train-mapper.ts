// Usage: npx tsx scripts/train-mapper.ts [--cross-validate] DIR...
// Rewrites lib/ingest/mapper/*-weights.json, or with --cross-validate only prints how well training does.
// Each .txt file ends with ten paragraphs, one a line, in dimension order.
import { existsSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { join, parse } from "node:path";
import { fileURLToPath } from "node:url";
import { loadCatalog } from "../lib/catalog";
import { RATED } from "../lib/ingest/mapper/examples.fixture";
import { crossValidate } from "../lib/ingest/mapper/learn/cross-validate";
import type { Example } from "../lib/ingest/mapper/learn/example";
import { learnPlacement } from "../lib/ingest/mapper/learn/placement";
import { DIMENSION_IDS } from "../lib/ingest/mapper/topics";
import { UNPLACED } from "../lib/ingest/mapper/unplaced.fixture";

const CONTENT = fileURLToPath(new URL("../content", import.meta.url));
const MAPPER = fileURLToPath(new URL("../lib/ingest/mapper", import.meta.url));

function fail(message: string): never {
  console.error(message);
  process.exit(1);
}

function readFolder(folder: string): Example[] {
  if (!existsSync(folder)) fail(`${folder}: no such folder`);
  const files = readdirSync(folder).filter((file) => file.toLowerCase().endsWith(".txt"));
  return files.sort().flatMap((file) => {
    const lines = readFileSync(join(folder, file), "utf8")
      .split("\n")
      .filter((line) => line.trim() !== "");
    if (lines.length < DIMENSION_IDS.length)
      fail(`${join(folder, file)}: expected ten paragraphs, found ${lines.length}`);
    return DIMENSION_IDS.map((dimension, index) => ({
      group: folder,
      source: parse(file).name,
      text: lines.at(index - DIMENSION_IDS.length) ?? "",
      dimension,
    }));
  });
}

/** The first paragraph of each bundled assessment's summary and dimensions. */
function readCatalogue(): Example[] {
  return loadCatalog({ content: CONTENT }).assessments.flatMap(({ slug, summary, dimensions }) =>
    [summary, ...dimensions.map(({ text }) => text)].map((text, index) => ({
      group: index === 0 ? "catalogue summaries" : "catalogue",
      source: slug,
      text: text.split("\n\n")[0] ?? "",
      dimension: DIMENSION_IDS[index - 1] ?? null,
    })),
  );
}

function readFixtures(): Example[] {
  return [
    ...DIMENSION_IDS.flatMap((dimension) => RATED[dimension].map(([, text]) => ({ group: "rated", text, dimension }))),
    ...UNPLACED.map((text) => ({ group: "unplaced", text, dimension: null })),
  ].map((example, index) => ({ ...example, source: `#${index}` }));
}

/** One entry a line, for diffs. Nested, because loaders turn top-level keys into exports and "eval" cannot be one. */
function format(table: object): string {
  const lines = Object.entries(table).map(([key, value]) => `${JSON.stringify(key)}:${JSON.stringify(value)}`);
  return `{"weights":{\n${lines.join(",\n")}\n}}\n`;
}

const folders = process.argv.slice(2).filter((argument) => argument !== "--cross-validate");
if (folders.length === 0) fail("Usage: npx tsx scripts/train-mapper.ts [--cross-validate] DIR...");
const examples = [...folders.flatMap(readFolder), ...readCatalogue(), ...readFixtures()];

if (process.argv.includes("--cross-validate")) console.table(crossValidate(examples));
else {
  const { words, gate } = learnPlacement(examples);
  for (const [name, table] of Object.entries({ word: words, gate }))
    writeFileSync(join(MAPPER, `${name}-weights.json`), format(table));
}
