import path from "node:path";
import { frameworkSlugs, readFramework, type Framework } from "../../lab/framework";
import { install } from "../../lab/install";
import { observeProgram, ROLES, type Role } from "../../lab/observe";
import { EVERY_CONTROL } from "../../lab/probes";
import { hashesOf, recordOf } from "../../lab/record";
import { requireSandbox } from "../../lab/sandbox";
import { writeRecord } from "../../lab/store";
import { FORMAT_VERSION } from "../../lib/model/limits";
import type { Observation } from "../../lib/model/record";
import { forEachFramework, known, listen } from "../lab-output";
import { CONTENT } from "../package";
import { probeAgent } from "./probe-agent";
import { print, tell } from "../terminal";

interface Options {
  agent?: string;
  release?: string;
  only?: string[];
  program?: Role;
  verbose?: boolean;
  json?: boolean;
}

/** Gives the record, or as much of one as a run of only some probes has. */
async function probe(framework: Framework, controls: readonly string[], options: Options): Promise<object> {
  const { slug, manifest } = framework;
  const installation = await install(framework, tell);
  const programs = hashesOf(framework);
  const roles = options.program ? [options.program] : ROLES;
  tell(`${slug}: probing ${manifest.version} on ${installation.runtime.name}…`);
  const listener = listen(framework, controls.length * roles.length, options.verbose ?? false);
  const seen: Record<Role, Map<string, Observation>> = { plain: new Map(), hardened: new Map() };
  await Promise.all(
    roles.map(async (role) => (seen[role] = await observeProgram(framework, installation, role, controls, listener))),
  );
  if (!options.json) {
    print(`${slug} ${manifest.version}`);
    for (const control of controls) {
      print(`  ${control}`);
      for (const role of roles) {
        const { outcome = "", saw } = seen[role].get(control) ?? {};
        print(`    ${role.padEnd(8)}  ${outcome.replace("-", " ").padEnd(9)}  ${saw}`);
      }
    }
  }
  if (options.only ?? options.program) {
    const observations = controls.map((id) => ({
      control: id,
      plain: seen.plain.get(id),
      hardened: seen.hardened.get(id),
    }));
    return { slug, package: manifest.package, version: manifest.version, observations };
  }
  const record = recordOf(framework, installation, programs, seen);
  tell(`Wrote ${path.relative(".", writeRecord(CONTENT, slug, record))}`);
  return { slug, ...record };
}

export async function run(named: string[], options: Options): Promise<void> {
  if (options.agent !== undefined && named.length)
    throw new Error('--agent takes no slug. Put the whole command in quotes: --agent "python main.py".');
  const slugs = known(named, frameworkSlugs(), "framework");
  const controls = known(options.only ?? [], EVERY_CONTROL, "probe");
  if (options.release && slugs.length > 1) throw new Error("--release needs one framework. Name it by its slug.");
  await requireSandbox();
  if (options.agent !== undefined) return probeAgent(options.agent, controls, options);
  const frameworks: object[] = [];
  await forEachFramework(slugs, async (slug) => {
    frameworks.push(await probe(readFramework(slug, options.release), controls, options));
  });
  if (options.json) console.log(JSON.stringify({ formatVersion: FORMAT_VERSION, frameworks }, null, 2));
}
