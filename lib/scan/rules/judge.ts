/** Judges a rule's conditions: it finds the value that each is about, and puts it to the tests in conditions.ts. */
import type { Condition, ScanRules } from "../../model/scan-rules";
import type { Application } from "../application";
import { asExternal } from "../flow/classes";
import type { Flow } from "../flow/evaluate";
import type { Site } from "../flow/sites";
import { isConstructed, type Value } from "../flow/value";
import { literal, UNKNOWN, type Language, type Place, type Routine } from "../syntax/tree";
import { insideModules, namePattern } from "./names";
import { Process } from "./process";
import { isGiven, TESTS, type Test } from "./conditions";
import { allBy, anyBy, eitherOf, UNFOLLOWED, verdictOf, YES, type Verdict } from "./verdict";

export interface Subject {
  value: Value;
  /** The site that the rule is applied to. */
  site: Place;
  /** The call that the value is given to. */
  at: Place;
  /** The rule has named what made it, so its arguments mean what the rule takes them to. */
  named?: boolean;
}

export function subjectAt({ value, place }: Site): Subject {
  return { value, site: place, at: place, named: true };
}

export class Judge {
  readonly flow: Flow;
  readonly process: Process;
  private readonly modules: string[];
  private readonly own: RegExp;
  private readonly patterns = new Map<readonly string[], RegExp>();
  private readonly found = new Map<string, Site[]>();

  constructor(
    readonly application: Application,
    private readonly language: Language,
    rules: ScanRules,
  ) {
    this.flow = application.flow;
    this.modules = [...rules.imports, ...rules.companions];
    this.own = insideModules(this.modules);
    this.process = new Process(application, this, rules);
  }

  pattern(names: readonly string[]): RegExp {
    const pattern = this.patterns.get(names) ?? namePattern(names, this.modules);
    this.patterns.set(names, pattern);
    return pattern;
  }

  sites(names: readonly string[]): Site[] {
    return this.sitesOf(this.pattern(names));
  }

  sitesOf(pattern: RegExp): Site[] {
    const sites = this.found.get(pattern.source) ?? this.application.sites.matching(this.language, pattern);
    this.found.set(pattern.source, sites);
    return sites;
  }

  holds(condition: Condition | undefined, subject: Subject): Verdict {
    if (!condition) return YES;
    if (condition.env) return this.process.variable(condition, subject.site);
    if (!condition.arg) return this.tests(condition, subject);
    return anyBy(condition.arg, (path) => this.along(path.split("."), condition, subject));
  }

  /** The tests on a value alone. With none, it must be something that switches a setting on. */
  tests(condition: Condition, subject: Subject): Verdict {
    const keys = Object.keys(condition).filter((key): key is keyof typeof TESTS => key in TESTS);
    if (!keys.length) return isGiven(subject, this);
    return allBy(keys, (key) =>
      (TESTS[key] as Test<typeof key>)(condition[key] as never, subject, this, condition.where),
    );
  }

  /** What another library's function returns, or its variable holds, may be anything. */
  isKnown({ value, named }: Pick<Subject, "value" | "named">): boolean {
    if (value.kind !== "external")
      return value.kind !== "unknown" && !(value.kind === "literal" && Number.isNaN(value.value));
    return (
      Boolean(named) || (!value.opaque && (isConstructed(value) || (this.own.test(value.name) && !value.attribute)))
    );
  }

  ifKnown(subject: Subject, holds: boolean): Verdict {
    return this.isKnown(subject) ? verdictOf(holds) : UNFOLLOWED;
  }

  resultsOf({ returns }: Routine): readonly Value[] {
    return returns.length ? this.flow.all(returns) : [literal(null)];
  }

  private along([key, ...rest]: readonly string[], condition: Condition, subject: Subject): Verdict {
    if (key === undefined) return this.tests(condition, subject);
    const verdicts = this.step(subject, key).map((next) => this.along(rest, condition, next));
    return verdicts.length === 1 && verdicts[0] ? verdicts[0] : eitherOf(verdicts);
  }

  private step({ value, named, site, at }: Subject, key: string): Subject[] {
    const { contents } = this.flow;
    const external = asExternal(this.flow, value);
    if (key === "$on" || key === "$root") {
      let on = key === "$on" ? external?.on : external;
      while (key === "$root" && on?.on) ({ on } = on);
      return [{ value: on ?? UNKNOWN, site, at, named: Boolean(on?.call) }];
    }
    const values =
      value.kind === "routine"
        ? this.resultsOf(value).flatMap((each) => contents.lookUp(each, key, null))
        : external && named
          ? contents.setting(external, key)
          : contents.lookUp(value, key, at);
    return (values.length ? values : [UNKNOWN]).map((each) => ({ value: each, site, at: external?.call?.place ?? at }));
  }
}
