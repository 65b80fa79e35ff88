// Minimum versions of invented frameworks. No package has been read for them.

/** `need("pkg:pypi/avocet", "2.30.0", "2.54.0")` is "by 2.30.0". With `["1.0.0", "2.29.1", "name"]` it is "from". */
export function need(pkg, version, through, [from, to, ...names] = []) {
  return { package: pkg, version, exact: Boolean(from), through, lacking: from ? { from, to, names } : null };
}

/**
 * The file that gives an assessment its minimums, by its path from the assessment's folder. `findings` maps a control,
 * and `riskyDefaults` an id, to the setting's text as the assessment has it and then its needs.
 */
export function minimumsFile(slug, pkg, { findings = {}, riskyDefaults = {} }) {
  const entries = (settings) =>
    Object.fromEntries(
      Object.entries(settings).map(([id, [setting, ...needs]]) => [id, { setting, needs, unplaced: [] }]),
    );
  const file = { formatVersion: 1, package: pkg, findings: entries(findings), riskyDefaults: entries(riskyDefaults) };
  return { [`minimums/${slug}.json`]: JSON.stringify(file, null, 2) };
}
