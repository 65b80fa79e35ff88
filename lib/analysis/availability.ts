/** Which releases have a setting, in the words that stand beside it on a page, in a plan and in the exports. */
import { fact, type Fact } from "../model/fact";
import { availabilityAt, describeMinimum, describeNeed, type Availability, type Minimum } from "../model/minimum";
import { parsePackageUrl } from "../model/package-url";
import type { Details } from "../model/schema";
import { listWords, sentence } from "../model/wording";

type Framework = Pick<Details, "package" | "version">;

export const AVAILABLE = "Available";

/** Puts `text` under the setting among these facts, in place of what stood there. */
export function withAvailability(facts: readonly Fact[], text: string | null): Fact[] {
  return facts
    .filter(({ label }) => label !== AVAILABLE)
    .flatMap((own) => (own.setting ? [own, ...fact(AVAILABLE, text)] : [own]));
}

/** "From 1.4.0." or "By 1.4.0." */
export function minimumLine(minimum: Minimum | undefined, framework: Framework): string | null {
  const words = describeMinimum(minimum, framework);
  return words && sentence(words);
}

export interface SettingThere {
  status: Availability["status"];
  text: string;
}

export function settingAt(minimum: Minimum | undefined, framework: Framework, version: string): SettingThere {
  const there = availabilityAt(minimum, framework, version);
  const needs = [...(there.own ? [there.own] : []), ...there.others].map((need) => describeNeed(need, framework));
  // One name that a release lacks makes the setting missing there, though the rest of it may work.
  const part = minimum?.unplaced.length ? "Part of it" : there.status === "missing" ? "All of it" : "It";
  const since = `${part} is there ${listWords(needs)}`;
  const unknown = `**Not known to be there at ${version}.**`;
  const text = (): string => {
    if (there.status === "present") return `There at ${version}.`;
    if (there.status === "missing") return `**Missing at ${version}: upgrade first.** ${since}.`;
    switch (there.why) {
      case "older":
        return `${unknown} ${since}, and yours was not read.`;
      case "newer":
        return `${unknown} ${since}, and no release after ${there.own?.through} was read.`;
      case "unread":
        return `${unknown} It was written for ${framework.version ?? "the assessed version"}.${needs.length ? ` ${since}.` : ""}`;
      case "elsewhere": {
        const names = there.others.map((need) => parsePackageUrl(need.package)?.name ?? need.package);
        return `**Check your version of ${listWords(names)}.** ${since}.`;
      }
    }
  };
  return { status: there.status, text: text() };
}
