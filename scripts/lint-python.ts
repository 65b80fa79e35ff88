/** Ruff's linter and formatter on the lab's Python programs, or on the files that are named. `--write` formats them. */
import { readdirSync, readFileSync, writeFileSync } from "node:fs";
import path from "node:path";
import { parseArgs } from "node:util";
import { PositionEncoding, Workspace, type Diagnostic } from "@astral-sh/ruff-wasm-nodejs";

const ruff = new Workspace(
  {
    "line-length": 120,
    "target-version": "py311",
    lint: {
      select: ["E", "F", "W", "B", "UP", "ANN"],
      // E402: some switches are environment settings that must precede the import. ANN401: tools return any JSON.
      ignore: ["E402", "ANN401"],
    },
  },
  PositionEncoding.Utf16,
);

const { values, positionals } = parseArgs({ options: { write: { type: "boolean" } }, allowPositionals: true });
const everything = readdirSync("lab", { recursive: true, encoding: "utf8" }).map((file) => path.join("lab", file));

for (const file of (positionals.length ? positionals : everything).filter((name) => name.endsWith(".py"))) {
  if (values.write) writeFileSync(file, ruff.format(readFileSync(file, "utf8")));
  const text = readFileSync(file, "utf8");
  const problems = (ruff.check(text) as Diagnostic[]).map(
    ({ start_location: { row }, code, message }) => `${file}:${row}: ${code} ${message}`,
  );
  if (ruff.format(text) !== text) problems.push(`${file}: not formatted. Run: npm run format`);
  for (const problem of problems) console.error(problem);
  if (problems.length) process.exitCode = 1;
}
