// Usage: npx tsx scripts/train-mapper.ts FILE_OR_DIR... > lib/ingest/mapper/word-weights.json
// Each file ends with ten paragraphs, one a line, in dimension order. That order is the only label needed.
import { readdirSync, readFileSync, statSync } from "node:fs";
import { join, parse } from "node:path";
import { DIMENSION_IDS } from "../lib/ingest/mapper/topics";
import { type Example, learnWordWeights } from "../lib/ingest/mapper/train";

function fail(message: string): never {
  console.error(message);
  process.exit(1);
}

function listFiles(path: string): string[] {
  const stats = statSync(path, { throwIfNoEntry: false }) ?? fail(`${path}: no such file or folder`);
  if (!stats.isDirectory()) return [path];
  return readdirSync(path)
    .filter((name) => /\.txt$/i.test(name))
    .map((name) => join(path, name));
}

function readExample(file: string): Example {
  const lines = readFileSync(file, "utf8")
    .split("\n")
    .filter((line) => line.trim() !== "");
  if (lines.length < DIMENSION_IDS.length) fail(`${file}: expected ten paragraphs, found ${lines.length}`);
  return { name: parse(file).name, paragraphs: lines.slice(-DIMENSION_IDS.length) };
}

const files = process.argv.slice(2).flatMap(listFiles);
if (files.length === 0) fail("Usage: npx tsx scripts/train-mapper.ts FILE_OR_DIR...");
console.log(JSON.stringify(learnWordWeights(files.map(readExample)), null, 2));
