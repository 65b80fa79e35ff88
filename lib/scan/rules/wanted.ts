/** What rules look for outside the files that import their framework. */
import { conditionsIn, type Anchor, type Rule, type ScanRules } from "../../model/scan-rules";
import { insideModules, wordsOf } from "./names";

export interface Wanted {
  /** Variables and commands, for deployment files. */
  words: string[];
  /** Whether a source file may set one of the variables, or make one of the calls. */
  mayMatter: (imported: readonly string[], text: string) => boolean;
}

export function wantedBy(all: readonly ScanRules[]): Wanted {
  const anchors: (Anchor & Pick<Rule, "set">)[] = all.flatMap(({ rules, features }) => [
    ...rules,
    ...Object.values(features).flat(),
  ]);
  const conditions = anchors.flatMap(({ when, set }) => [when, set].flatMap(conditionsIn));
  const variables = [...new Set(conditions.flatMap(({ env }) => env ?? []))];
  const names = new Set([
    ...anchors.flatMap(({ each = [], imported = [] }) => [...each, ...imported]),
    ...conditions.flatMap(({ calls = [], callsFirst = [], uses = [] }) => [...calls, ...callsFirst, ...uses]),
  ]);
  const others = [...names].flatMap((full) => {
    const [name = "", module] = full.split(":").reverse();
    return module ? { module: module === "globalThis" ? null : insideModules([module]), words: wordsOf(name) } : [];
  });
  return {
    words: [...new Set([...variables, ...conditions.flatMap(({ command }) => command ?? [])])],
    mayMatter: (imported, text) =>
      variables.some((name) => text.includes(name) && new RegExp(`(?<!get(env)?\\(["'])${name}`).test(text)) ||
      others.some(
        ({ module, words }) =>
          (!module || imported.some((name) => module.test(name))) && words.every((word) => word.test(text)),
      ),
  };
}
