// The rules of an invented framework, in both languages.
import { parse } from "yaml";
import { folderWith } from "./cli";
import { scanRulesSchema } from "../lib/model/scan-rules";
import { findUsage } from "../lib/scan/usage";

const RULES = `
imports: [kestrel]
lookups: { "Registry().get": agents }
files: { agents_config: config/agents.yaml }
features:
  shell: { each: Shell }
  memory: { each: Agent, when: { arg: memory } }
rules:
  - { ids: quiet, each: Agent, set: { arg: [telemetry, options.telemetry], is: false } }
  - { ids: cap, each: Agent, set: { arg: steps, atMost: 100 } }
  - { ids: gate, each: Agent, set: { arg: guards, has: { made: Gate, where: { arg: tools } } } }
  - { ids: env, each: Agent, set: { env: KESTREL_QUIET, is: "1" } }
  - { ids: early, each: Agent, set: { env: KESTREL_NO_DOTENV, is: "1", beforeImport: true } }
  - { ids: call, each: Agent, set: { calls: mute, where: { arg: 0, is: true } } }
  - { ids: runs, each: Agent, set: { every: [Agent().run, run], where: { arg: [deadline, 1.deadline] } } }
  - { ids: then, each: Agent, set: { then: Agent().lock } }
  - { ids: vetted, each: Agent, when: { arg: memory }, set: { arg: vet } }
  - { ids: timeout, each: tool, set: { arg: timeout } }
  - { ids: some, each: Agent, set: { some: Agent().run, where: { arg: deadline } } }
  - { ids: asks, each: Agent, set: { arg: approval, returns: { contains: ask } } }
  - { ids: shared, each: Shell, when: { topLevel: true, ever: { calls: mute } } }
  - { ids: saved, each: Agent, set: { arg: db, type: string, not: { is: ":memory:" } } }
  - { ids: served, each: Agent, when: { arg: tools, type: written }, set: { any: [{ file: serve.yaml }, { command: kestrel up }, { inside: { made: tool } }] } }
  - { ids: host, each: Shell }
`;

const KNOWN = ["pypi", "npm"].map((type) => {
  const rules = scanRulesSchema.parse({ ...parse(RULES), packages: [`pkg:${type}/kestrel`] });
  return { ...rules, slug: `kestrel-${type}`, rules: () => rules };
});

export const usageIn = (folder, exclude?) => findUsage(folder, KNOWN, exclude);
export const usageOf = (files, exclude?) => usageIn(folderWith(files), exclude);

/** The statuses of one rule, by file and line. */
export async function statuses(id, files) {
  const { usages, skipped } = await usageOf(files);
  if (skipped.length) throw new Error(JSON.stringify(skipped));
  return usages
    .flatMap(({ sightings }) => sightings.filter(({ rule }) => rule.ids.includes(id)))
    .sort((a, b) => a.path.localeCompare(b.path) || a.line - b.line)
    .map(({ status }) => status)
    .join(" ");
}
