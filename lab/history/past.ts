/** A framework as it is run on another release than the assessed one: `past/lab.yaml`, and the variants beside it. */
import { existsSync } from "node:fs";
import path from "node:path";
import { compareVersions } from "../../lib/model/version";
import { readFramework, type Framework } from "../framework";
import { dialectOf, readEras } from "../manifest";

const PAST = "past";

export function pastFramework(slug: string, version: string): Framework {
  return inItsEra(readFramework(slug, version));
}

export function inItsEra(framework: Framework): Framework {
  const { manifest: own } = framework;
  const { version } = own;
  const file = path.join(framework.folder, PAST, "lab.yaml");
  const eras = (existsSync(file) ? readEras(file) : []).filter(
    ({ below }) => below === undefined || compareVersions(version, below) < 0,
  );
  let [manifest, plain] = [{ ...own, ...dialectOf(own, framework.plain), programs: {} }, framework.plain];
  for (const { below: _below, program, install, tools, ...era } of eras) {
    manifest = {
      ...manifest,
      ...era,
      tools: { ...manifest.tools, ...tools },
      ...(install && { install, plainOnly: [] }),
    };
    plain = program ? `${PAST}/${program}` : plain;
  }
  const filled = (requirements: string[]): string[] =>
    requirements.map((each) => each.replaceAll("{version}", version));
  return {
    ...framework,
    plain,
    manifest: { ...manifest, install: filled(manifest.install), overrides: filled(manifest.overrides) },
  };
}
