/** One setting often serves several items of a plan. It is written out under the first, and the others point there. */
import { findingsOf } from "../model/assessment";
import { fact, type Fact } from "../model/fact";
import { codeSpans } from "../model/inline";
import type { Assessment, RiskyDefault } from "../model/schema";
import { listWords } from "../model/wording";

interface Item {
  control: string | null;
  /** Null for a control. */
  severity: string | null;
  facts: Fact[];
}

export function settingOf({ facts }: Pick<Item, "facts">): string | null {
  return facts.find(({ setting }) => setting)?.text ?? null;
}

/** Code that sets something. A bare name, or a call without arguments among other code, only mentions a part. */
function codeOf(item: Item): string[] {
  const spans = codeSpans(settingOf(item) ?? "");
  const setters = spans.filter((code) => /=|: |\([^)]/.test(code));
  return setters.length ? setters : spans.filter((code) => code.endsWith(")"));
}

/** Whether `outer` is `inner` handed to one constructor that is given no other value. */
function onlyWraps(outer: string, inner: string): boolean {
  const rest = outer.replace(inner, "");
  return rest !== outer && !/["'\d]|\b(true|false|none|null)\b/i.test(rest) && rest.split("(").length <= 2;
}

/** A risky default and its control tend to quote one setting at two lengths. Other items must agree to the letter. */
function gives(earlier: Item, later: Item, code: string): boolean {
  const pair = earlier.control === later.control && !earlier.severity !== !later.severity;
  return codeOf(earlier).some((own) => own === code || (pair && (own.includes(code) || onlyWraps(code, own))));
}

/** Whether the earlier items, between them, have all the code that the later one asks for. */
export function repeats(earlier: readonly Item[], later: Item): boolean {
  const code = codeOf(later);
  return code.length > 0 && code.every((piece) => earlier.some((item) => gives(item, later, piece)));
}

function sharesCode(one: Item, other: Item): boolean {
  return (
    codeOf(other).some((piece) => gives(one, other, piece)) || codeOf(one).some((piece) => gives(other, one, piece))
  );
}

/** A risky default names no package, but a finding with the same setting does. */
export function riskPackage(assessment: Assessment, { control, severity, fix }: RiskyDefault): string | null {
  const risk = { control, severity, facts: fact("Fix", fix, true) };
  const twin = findingsOf(assessment).find(
    (finding) =>
      finding.package &&
      sharesCode(risk, { control: finding.control, severity: null, facts: fact("Setting", finding.enable, true) }),
  );
  return twin?.package ?? null;
}

/** Only code is replaced, so no word of a condition or an alternative is lost. */
export function settingsOnce<T extends Item & { title: string }>(items: readonly T[]): T[] {
  const written: T[] = [];
  const served = new Map<T, Set<string>>();
  for (const item of items) {
    const original = settingOf(item) ?? "";
    let text = original;
    for (const code of codeOf(item)) {
      const home = written.find((earlier) => gives(earlier, item, code));
      if (!home) continue;
      served.set(home, (served.get(home) ?? new Set<string>()).add(item.title));
      const name = codeOf(home).length > 1 && /[\w.]+(?=[=(:])/.exec(code)?.[0];
      text = text.replaceAll(`\`${code}\``, (_, at: number) =>
        [at ? "the" : "The", name && `\`${name}\``, `setting under “${home.title}”`].filter(Boolean).join(" "),
      );
    }
    const facts = item.facts.flatMap((own) => (own.setting ? fact(own.label, text, true) : [own]));
    written.push(text === original ? item : { ...item, facts });
  }
  return written.map((item) => {
    const also = fact("Also serves", listWords([...(served.get(item) ?? [])]));
    return { ...item, facts: item.facts.flatMap((own) => (own.setting ? [own, ...also] : [own])) };
  });
}
