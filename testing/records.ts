// Lab records and programs of invented frameworks. No lab has run them.
import { createHash } from "node:crypto";
import { historyOf } from "../lib/catalog-history";

export const PYTHON_PROGRAM = `"""A support agent with every recommended switch on."""

from avocet import Agent, Approval, Limits

from application import MODEL_URL, refund

agent = Agent(
    base_url=MODEL_URL,
    tools=[refund],
    approval=Approval.ALWAYS,  # A person sees each call before it runs.
    limits=Limits(requests=25, tool_seconds=30),  # A looping or hanging run stops, and says which of its limits it reached.
    instructions="Answer in <b>plain</b> words. </script><img src=x onerror=alert(1)> # is no comment here.",
)
`;

const PROGRAMS = {
  py: [PYTHON_PROGRAM, "application/python/application.py", "Python 3.12.4", "pip install"],
  ts: [
    '// A support agent.\nimport { Agent } from "dunlin";\n',
    "application/js/application.ts",
    "Node 22.1.0",
    "npm install",
  ],
};

const hashOf = (text) => createHash("sha256").update(text).digest("hex");
const packageOf = (slug, language) => `pkg:${language === "py" ? "pypi" : "npm"}/${slug}`;

function observation(side) {
  const [outcome, saw = `The probe's outcome was ${outcome}.`, value = null] = [side].flat();
  return { outcome, value, saw };
}

/**
 * The files that give an assessment its record, by their paths from its folder. `runs` maps a control to the plain and
 * the hardened side, then any variant's name. A side is an outcome, or `[outcome, saw, value]`. `edit` changes the record.
 */
export function labFiles(slug, version, runs, { language = "py", edit = (record) => record } = {}) {
  const [program, application, runtime, installer] = PROGRAMS[language];
  const pathOf = (name) => `frameworks/${slug}/${name}.${language}`;
  const observations = Object.entries(runs).map(([control, [plain, hardened, variant]]) => ({
    control,
    plain: observation(plain),
    hardened: observation(hardened),
    variant: variant ? pathOf(variant) : null,
  }));
  const programs = {
    [pathOf("plain")]: "quickstart()\n",
    [pathOf("hardened")]: program,
    [application]: "stand_in_shop()\n",
    ...Object.fromEntries(observations.flatMap(({ variant }) => (variant ? [[variant, "other_switch()\n"]] : []))),
  };
  const record = {
    formatVersion: 1,
    package: packageOf(slug, language),
    version,
    date: "2026-10-04",
    runtime,
    install: `${installer} ${slug}${language === "py" ? "==" : "@"}${version}`,
    starter: [pathOf("hardened"), application],
    programs: Object.fromEntries(Object.entries(programs).map(([name, text]) => [name, hashOf(text)])),
    observations,
    dependencies: { [slug]: version },
  };
  return {
    [`observations/${slug}/${version}.json`]: JSON.stringify(edit(record), null, 2),
    ...Object.fromEntries(Object.entries(programs).map(([name, text]) => [`lab/${name}`, text])),
  };
}

function plainRecords(slug, releases, language) {
  return Object.entries(releases).flatMap(
    ([version, { released = null, seen, notTried = null, variant = "plain" }]) => {
      if (!seen && !notTried) return [];
      const program = `frameworks/${slug}/${variant}.${language}`;
      return {
        formatVersion: 1,
        package: packageOf(slug, language),
        version,
        date: "2026-10-20",
        runtime: PROGRAMS[language][2],
        program,
        programs: { [program]: hashOf(program) },
        settings: hashOf(slug),
        resolvedAsOf: released,
        notTried,
        observations: Object.entries(seen ?? {}).map(([control, side]) => ({ control, plain: observation(side) })),
        dependencies: { [slug]: version },
      };
    },
  );
}

const daysOf = (releases) =>
  Object.fromEntries(
    Object.entries(releases).flatMap(([version, { released }]) => (released ? [[version, released]] : [])),
  );

/**
 * The files of a framework's other releases. `releases` maps a version to `{ released, seen, notTried, variant }`, where
 * `seen` maps a control to a side. One with only its day is in the package's index, and has no plain record.
 */
export function historyFiles(slug, releases, { language = "py" } = {}) {
  const list = { formatVersion: 1, package: packageOf(slug, language), date: "2026-10-20", releases: daysOf(releases) };
  return Object.fromEntries(
    [...plainRecords(slug, releases, language), list].map((data) => [
      `observations/${slug}/${data.version ?? "releases"}.json`,
      JSON.stringify(data, null, 2),
    ]),
  );
}

/** A history without files, from `releases` as above. Unless another is named, the last is the assessed one. */
export function historyWith(releases, { slug = "avocet", assessed = Object.keys(releases).at(-1) } = {}) {
  return historyOf({ slug, version: assessed, released: null }, plainRecords(slug, releases, "py"), daysOf(releases));
}
