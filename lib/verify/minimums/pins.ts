/** A companion whose first release with some names pins the framework cannot be had with an earlier framework. */
import type { Need } from "../../model/minimum";
import { compareVersions } from "../../model/version";
import { isNext } from "./bisect";
import { Code } from "./code";
import { openRelease, type Registry } from "./series";
import { nameOf } from "./source";

interface Framework {
  pkg: string;
  versions: readonly string[];
  /** Itself, and the packages that it pins at its own version. */
  inStep: readonly string[];
}

function needFromPin(need: Need, { pkg, versions, inStep }: Framework, registry: Registry): Need[] {
  if (!need.exact || !need.lacking) return [];
  const { names } = need.lacking;
  const requires = openRelease(need.package, need.version, registry)?.requires();
  const [version = ""] = inStep.flatMap((each) => requires?.get(nameOf(each)) ?? []);
  const [from, to, through] = [versions[0], versions[versions.indexOf(version) - 1], versions.at(-1)];
  if (!from || !to || !through) return [];
  // The names may have moved to the companion from the framework itself.
  const earlier = openRelease(pkg, to, registry);
  if (!earlier || names.every((name) => new Code([earlier]).declaresAnywhere(name))) return [];
  return [{ package: pkg, version, exact: isNext(versions, to, version), through, lacking: { from, to, names } }];
}

export function withPins(needs: readonly Need[], framework: Framework, registry: Registry): Need[] {
  const others = needs.filter((need) => need.package !== framework.pkg);
  const own = [
    ...needs.filter((need) => need.package === framework.pkg),
    ...others.flatMap((need) => needFromPin(need, framework, registry)),
  ];
  return [...own.sort((a, b) => compareVersions(b.version, a.version)).slice(0, 1), ...others];
}
