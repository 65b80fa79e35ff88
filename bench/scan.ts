/** `npm run bench:scan`: how long `bydefault scan` takes on generated applications. */
import { mkdirSync, mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import path from "node:path";
import { measure } from "./commands";
import { median, row } from "./report";

const FRAMEWORKS = ["crewai", "openai-agents-python", "vercel-ai-sdk"];
const FILES_IN_FOLDER = 20;
const RUNS = 3;
const NEVER = 2 ** 30;

function sourcesIn(folder: string, names: RegExp): { ending: string; text: string }[] {
  return readdirSync(folder)
    .filter((name) => names.test(name))
    .map((name) => ({ ending: path.extname(name), text: readFileSync(path.join(folder, name), "utf8") }));
}

const programs = FRAMEWORKS.flatMap((slug) => sourcesIn(`lab/frameworks/${slug}`, /^(plain|hardened)\./));
const [python, typescript] = [
  sourcesIn("lab/application/python", /\.py$/),
  sourcesIn("lib/analysis", /(?<!test)\.ts$/),
];

/** One file in `every` is a program of the lab's. The rest are this project's own code, half of it Python. */
function generate(folder: string, files: number, every: number): number {
  let bytes = 0;
  for (let index = 0; index < files; index++) {
    const [pool, turn] = index % every ? [index % 2 ? python : typescript, index >> 1] : [programs, index / every];
    const { ending = "", text = "" } = pool[turn % pool.length] ?? {};
    const inner = path.join(folder, `part_${Math.floor(index / FILES_IN_FOLDER)}`);
    mkdirSync(inner, { recursive: true });
    writeFileSync(path.join(inner, `file_${index}${ending}`), text);
    bytes += text.length;
  }
  return bytes;
}

for (const [name, every] of [
  ["one in ten builds agents", 10],
  ["all build agents", 1],
] as const)
  for (const files of [1000, 10_000]) {
    const folder = mkdtempSync(path.join(tmpdir(), "bydefault-bench-"));
    const bytes = generate(folder, files, every);
    const times = [];
    for (let run = 0; run < RUNS; run++) times.push((await measure(["scan", folder], NEVER)).seconds);
    const { peakBytes } = await measure(["scan", folder], 50);
    row(
      `${files} files, ${(bytes / 1e6).toFixed(1)} MB, ${name}`,
      `${median(times).toFixed(2)} s (${times.map((each) => each.toFixed(2)).join(", ")}), ${(peakBytes / 1e6).toFixed(0)} MB`,
    );
    rmSync(folder, { recursive: true });
  }
