/** Runs the named npm scripts at once. The first prints as it goes, and each other one's output follows in one piece. */
import { spawn } from "node:child_process";
import { once } from "node:events";

async function run(script: string, live: boolean): Promise<{ script: string; passed: boolean; output: Buffer }> {
  const child = spawn(`npm run ${script}`, { shell: true, stdio: live ? "inherit" : ["ignore", "pipe", "pipe"] });
  const chunks: Buffer[] = [];
  for (const stream of [child.stdout, child.stderr]) stream?.on("data", (chunk: Buffer) => chunks.push(chunk));
  const [code] = (await once(child, "close")) as [number | null];
  return { script, passed: code === 0, output: Buffer.concat(chunks) };
}

const results = await Promise.all(process.argv.slice(2).map((script, index) => run(script, index === 0)));
for (const { output } of results) process.stdout.write(output);
for (const { script } of results.filter(({ passed }) => !passed)) {
  console.error(`Failed: npm run ${script}`);
  process.exitCode = 1;
}
