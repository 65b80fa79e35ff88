/** Holds each framework's rules to its two programs in the lab, and to samples for what those do not show. */
import { existsSync, readFileSync } from "node:fs";
import path from "node:path";
import { describe, expect, it } from "vitest";
import { parse } from "yaml";
import { folderWith } from "../../testing/cli";
import { ROOT } from "../../testing/samples";
import { loadCatalog } from "../catalog";
import { loadScannable } from "../catalog-scan";
import { findingsOf } from "../model/assessment";
import { appliesAt } from "../model/scan-rules";
import { findUsage } from "./usage";

const CONTENT = path.join(ROOT, "content");
const { assessments } = loadCatalog({ content: CONTENT });
const bundled = loadScannable(CONTENT).frameworks;
const read = (...parts) => readFileSync(path.join(ROOT, ...parts), "utf8");

/** The lab passes its time limits through the environment, which a scan leaves undetermined. */
const APPLICATION = {
  py: read("lab/application/python/application.py").replace(/float\(os\.environ\.get\("\w+", "(\d+)"\)\)/g, "$1"),
  ts: read("lab/application/typescript/application.ts").replace(/Number\(process\.env\.\w+ \?\? (\d+)\)/g, "$1"),
};

/** Where the part itself is the safeguard. */
const isAlwaysSet = ({ each, set }) => JSON.stringify(set) === JSON.stringify({ made: each });

describe.each(assessments)("the rules for $slug", (assessment) => {
  const { slug } = assessment;
  const ending = assessment.package.startsWith("pkg:pypi/") ? "py" : "ts";
  const framework = bundled.find((each) => each.slug === slug);
  const rules = framework?.rules();
  const file = `content/scan/${slug}.samples.yaml`;
  const { samples = [], programs = {} } = existsSync(path.join(ROOT, file)) ? parse(read(file)) : {};

  async function scan(code, version = assessment.version, files = {}) {
    const folder = folderWith({ ...files, [`main.${ending}`]: code, [`application.${ending}`]: APPLICATION[ending] });
    const { usages, skipped } = await findUsage(folder, [{ ...framework, rules: () => rules }]);
    expect(skipped).toEqual([]);
    expect(usages, code).toHaveLength(1);
    return { ...usages[0], sightings: usages[0].sightings.filter(({ rule }) => appliesAt(rule, version)) };
  }
  const program = (name) => scan(read("lab/frameworks", slug, `${name}.${ending}`));
  const idsThatAre = (status, { sightings }) =>
    sightings.flatMap((each) => (each.status === status ? each.rule.ids : []));

  it("cover each risky default and opt-in, or say why not", () => {
    const ruled = rules.rules.flatMap(({ ids }) => ids);
    const unscanned = Object.keys(rules.unscanned);
    const optIns = findingsOf(assessment).flatMap(({ control, rating }) => (rating === "opt-in" ? control : []));
    const wanted = [...assessment.riskyDefaults.map(({ id }) => id), ...optIns];
    expect(wanted.filter((id) => !ruled.includes(id) && !unscanned.includes(id))).toEqual([]);
    expect(unscanned.filter((id) => ruled.includes(id))).toEqual([]);
  });

  it.each([
    ["plain", "set"],
    ["hardened", "unset"],
  ])("find nothing in the %s program that is %s, but for the stated reasons", async (name, status) => {
    expect([...new Set(idsThatAre(status, await program(name)))].sort()).toEqual(
      Object.keys(programs[name] ?? {}).sort(),
    );
  });

  it("read each sample rightly, and have each been seen both unset and set", async () => {
    const seen = [await program("plain"), await program("hardened")];
    for (const { code, version, files, features, ...expected } of samples) {
      const usage = await scan(code, version, files);
      seen.push(usage);
      for (const [status, ids] of Object.entries(expected))
        for (const id of ids) {
          const found = usage.sightings.flatMap((each) => (each.rule.ids.includes(id) ? each.status : []));
          expect.soft([...new Set(found)].join() || "none", `${id} in\n${code}`).toBe(status);
        }
      if (features)
        expect.soft([...new Set(usage.features.map(({ id }) => id))].sort(), code).toEqual(features.toSorted());
    }
    const sightings = seen.flatMap((usage) => usage.sightings);
    const untested = rules.rules.flatMap((rule, index) =>
      ["unset", ...(rule.set ? ["set"] : [])]
        .filter((status) => (status === "set" ? !rule.set.unsure : !isAlwaysSet(rule)))
        .filter((status) => !sightings.some((each) => each.rule === rule && each.status === status))
        .map((status) => `rule ${index + 1} (${rule.ids}) is never ${status}`),
    );
    expect(untested).toEqual([]);
  });
});
