/** Which releases of a package exist, and when each was published. */
import { z } from "zod";
import { compareVersions, isStable } from "../../lib/model/version";
import { packageName } from "../ecosystems";
import type { Manifest } from "../manifest";
import { runTool } from "../runtimes";

/** Version → day, in the order of the versions. */
export type Days = Record<string, string>;

/** PEP 691, with the times of PEP 700. */
const simpleIndex = z.object({
  files: z.array(z.object({ filename: z.string(), "upload-time": z.string(), yanked: z.unknown().optional() })),
});

async function onPypi(name: string): Promise<[string, string][]> {
  const index = process.env.UV_DEFAULT_INDEX ?? process.env.PIP_INDEX_URL ?? (await defaultPythonIndex());
  const headers = { accept: "application/vnd.pypi.simple.v1+json" };
  const response = await fetch(`${index.replace(/\/$/, "")}/${name}/`, { headers });
  if (!response.ok) throw new Error(`The package index answered ${response.status} for ${name}.`);
  return simpleIndex
    .parse(await response.json())
    .files.filter(({ filename, yanked }) => filename.endsWith(".whl") && !yanked)
    .map((file) => [file.filename.split("-")[1] ?? "", file["upload-time"]]);
}

/** uv lists no releases, but names the index that it takes by default. */
async function defaultPythonIndex(): Promise<string> {
  const help = await runTool(["uv", "pip", "compile", "--help"], "The lab installs with it: pip install uv");
  const [, index] = /--default-index[^]*?(https:\/\/[\w./-]+)/.exec(help) ?? [];
  if (!index) throw new Error("Name your Python package index in UV_DEFAULT_INDEX.");
  return index;
}

const npmView = z.object({ versions: z.array(z.string()), time: z.record(z.string(), z.unknown()) });

async function onNpm(name: string): Promise<[string, string][]> {
  const answer = await runTool(["npm", "view", "--json", "--", name, "versions", "time"], "It comes with Node.");
  const { versions, time } = npmView.parse(JSON.parse(answer));
  return versions.flatMap((version) => (typeof time[version] === "string" ? [[version, time[version]]] : []));
}

/** The stable ones that can be installed without a build. */
export async function listReleases(manifest: Pick<Manifest, "package">): Promise<Days> {
  const releases = await (manifest.package.startsWith("pkg:npm/") ? onNpm : onPypi)(packageName(manifest));
  return Object.fromEntries(
    releases
      .filter(([version]) => isStable(version))
      .sort(([a], [b]) => compareVersions(a, b))
      .map(([version, time]) => [version, time.slice(0, 10)]),
  );
}
