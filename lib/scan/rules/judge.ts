/** Judges a rule's conditions on a value. Those about a whole process are in process.ts. */
import type { Condition, ScanRules } from "../../model/scan-rules";
import type { Application } from "../application";
import type { Item } from "../flow/contents";
import { runsBeside } from "../flow/reach";
import { siteName, type Site } from "../flow/sites";
import { isConstructed, isUnknown, WRITTEN, type External, type Value } from "../flow/value";
import { literal, routineAt, UNKNOWN, type Language, type Place, type Routine } from "../syntax/tree";
import { insideModules, namePattern } from "./names";
import { Process } from "./process";
import {
  allOf,
  anyOf,
  eitherOf,
  negated,
  NO,
  onAnyPath,
  SOME,
  UNFOLLOWED,
  unknown,
  verdictOf,
  YES,
  type Verdict,
} from "./verdict";

export interface Subject {
  value: Value;
  /** The site that the rule is applied to. */
  site: Place;
  /** The call that the value is given to. */
  at: Place;
  /** The rule has named what made it, so its arguments mean what the rule takes them to. */
  named?: true;
}

export function subjectAt({ value, place }: Site): Subject {
  return { value, site: place, at: place, named: true };
}

const MOST_NESTING = 4;

export class Judge {
  private readonly process: Process;
  private readonly modules: string[];
  private readonly own: RegExp;
  private readonly patterns = new Map<readonly string[], RegExp>();

  constructor(
    private readonly application: Application,
    private readonly language: Language,
    rules: ScanRules,
  ) {
    this.modules = [...rules.imports, ...rules.companions];
    this.own = insideModules(this.modules);
    this.process = new Process(application, this, rules);
  }

  sites(names: readonly string[]): Site[] {
    return this.application.sites.matching(this.language, this.pattern(names));
  }

  sitesOf(pattern: RegExp): Site[] {
    return this.application.sites.matching(this.language, pattern);
  }

  holds(condition: Condition | undefined, subject: Subject): Verdict {
    if (!condition) return YES;
    if (condition.env) return this.process.variable(condition, subject.site);
    if (!condition.arg) return this.tests(condition, subject);
    const paths = condition.arg.map((path) =>
      path.split(".").reduce((from, key) => from.flatMap((each) => this.step(each, key)), [subject]),
    );
    return anyOf(paths.map((subjects) => eitherOf(subjects.map((each) => this.tests(condition, each)))));
  }

  /** The tests on a value alone. With none, it must be something that switches a setting on. */
  tests(condition: Condition, subject: Subject): Verdict {
    const { is, startsWith, contains, atMost, type, has, returns, made, where } = condition;
    const { some, then, every, calls, uses, all, any, not, unsure, ever, topLevel, inside, file, command } = condition;
    const { value } = subject;
    const sure = (holds: boolean): Verdict => (this.isKnown(subject) ? verdictOf(holds) : UNFOLLOWED);
    const plain = value.kind === "literal" ? value.value : undefined;
    const start = value.kind === "text" ? value.start : null;
    const text = (whole: string): Verdict => (start !== null && whole.startsWith(start) ? UNFOLLOWED : NO);
    const verdicts = [
      is &&
        anyOf([
          sure(plain !== undefined && is.includes(plain)),
          ...is.map((each) => (typeof each === "string" ? text(each) : NO)),
        ]),
      startsWith && anyOf(startsWith.flatMap((each) => [sure(String(start ?? plain).startsWith(each)), text(each)])),
      contains &&
        anyOf([
          sure(contains.some((each) => String(start ?? plain ?? "").includes(each))),
          start === null ? NO : UNFOLLOWED,
        ]),
      atMost !== undefined && sure(plain !== true && Number(plain) > 0 && Number(plain) <= atMost),
      type &&
        (type === "written" && (value === WRITTEN || value.kind === "external") ? YES : sure(isOfType(value, type))),
      has && this.among(has, subject, 0),
      returns &&
        (value.kind === "routine"
          ? eitherOf(
              this.resultsOf(value).map((each) =>
                this.holds(returns, { value: each, site: subject.site, at: subject.at }),
              ),
            )
          : sure(false)),
      some && anyOf(this.usesOf(some, subject)?.map((use) => this.atUse(where, subject, use)) ?? [UNFOLLOWED]),
      made && this.madeBy(made, where, subject),
      then && this.followedBy(then, where, subject),
      every && this.inEveryUse(every, where, subject),
      calls && this.process.called(calls, where, subject.site),
      uses && this.process.used(uses, subject.site),
      all && allOf(all.map((each) => this.holds(each, subject))),
      any && anyOf(any.map((each) => this.holds(each, subject))),
      ever && onAnyPath(this.holds(ever, subject)),
      topLevel !== undefined && verdictOf(topLevel === !routineAt(subject.site)),
      inside &&
        anyOf(
          this.around(subject.at).map((each) =>
            this.holds(inside, { value: each, site: subject.site, at: subject.at }),
          ),
        ),
      file && verdictOf(file.some((name) => this.application.deployment.has(name, subject.site.module.path))),
      command && verdictOf(command.some((name) => this.application.deployment.naming(name, subject.site.module.path))),
      not && negated(this.holds(not, subject)),
      unsure &&
        allOf([this.holds(unsure, subject), unknown("Something is written for it, which a scan cannot judge.")]),
    ].filter((verdict) => typeof verdict === "object");
    return verdicts.length ? allOf(verdicts) : this.isGiven(subject);
  }

  /** The functions that a place is in, the calls that those are given to, and its `with` blocks. */
  private around({ path, contexts }: Place): Value[] {
    const entered = contexts.flatMap((each) => this.application.flow.valuesOf(each)).filter((each) => !isUnknown(each));
    const routines = path.flatMap(({ routine }) => routine ?? []);
    return [...routines, ...routines.flatMap((each) => this.application.flow.contents.usesOf(each)), ...entered];
  }

  private resultsOf({ returns }: Routine): Value[] {
    return returns.length ? returns.flatMap((each) => this.application.flow.valuesOf(each)) : [literal(null)];
  }

  private pattern(names: readonly string[]): RegExp {
    const pattern = this.patterns.get(names) ?? namePattern(names, this.modules);
    this.patterns.set(names, pattern);
    return pattern;
  }

  /** What another library's function returns, or its variable holds, may be anything. */
  private isKnown({ value, named }: Subject): boolean {
    if (value.kind !== "external")
      return value.kind !== "unknown" && !(value.kind === "literal" && Number.isNaN(value.value));
    return (
      Boolean(named) || (!value.opaque && (isConstructed(value) || (this.own.test(value.name) && !value.attribute)))
    );
  }

  private isGiven(subject: Subject): Verdict {
    const { value, at } = subject;
    if (!this.isKnown(subject)) return UNFOLLOWED;
    if (value.kind === "literal") return verdictOf(Boolean(value.value) && value.value !== Infinity);
    if (value.kind !== "container" && value.kind !== "joined") return verdictOf(value.kind !== "absent");
    const items = this.application.flow.contents.itemsOf(value, at);

    return anyOf(
      items.map(({ unopened, maybe, values }) =>
        unopened && !values.every((each) => this.isKnown({ value: each, site: at, at }))
          ? UNFOLLOWED
          : maybe
            ? SOME
            : YES,
      ),
    );
  }

  private step({ value, named, site, at }: Subject, key: string): Subject[] {
    const { flow } = this.application;
    const external = flow.external(value);
    if (key === "$on" || key === "$root") {
      let on = external?.on;
      while (key === "$root" && on?.on) ({ on } = on);
      return [{ value: on ?? UNKNOWN, site, at, ...(on?.call && { named: true }) }];
    }
    const values =
      value.kind === "routine"
        ? this.resultsOf(value).flatMap((each) => flow.contents.lookUp(each, key, null))
        : external && named
          ? flow.contents.setting(external, key)
          : flow.contents.lookUp(value, key, at);
    return (values.length ? values : [UNKNOWN]).map((each) => ({ value: each, site, at: external?.call?.place ?? at }));
  }

  private among(condition: Condition, { value, site, at }: Subject, depth: number): Verdict {
    const { flow } = this.application;
    if (depth > MOST_NESTING) return UNFOLLOWED;
    if (value.kind === "routine") {
      return eitherOf(this.resultsOf(value).map((each) => this.among(condition, { value: each, site, at }, depth + 1)));
    }
    const item = (each: Value): Verdict => {
      const subject = { value: each, site, at };
      const isList =
        each.kind === "joined" ||
        (each.kind === "container" && each.entries.every(({ key }) => /^\d*$/.test(key ?? "")));
      return anyOf([this.holds(condition, subject), isList ? this.among(condition, subject, depth + 1) : NO]);
    };
    // An object in place of a list is its one item, and may wrap others.
    const single = value.kind === "external" && isConstructed(value) && !value.opaque ? value.call : undefined;
    const items: Item[] = single
      ? [{ values: [value] }, ...single.entries.map((entry) => ({ values: flow.valuesOf(entry.value) }))]
      : flow.contents.itemsOf(value, at);
    return anyOf(items.map(({ values, maybe }) => allOf([eitherOf(values.map(item)), maybe ? SOME : YES])));
  }

  /** A decorator makes the function under it, and `tool(...)(function)` is made by `tool`. */
  private madeBy(names: readonly string[], where: Condition | undefined, subject: Subject): Verdict {
    const { flow } = this.application;
    const decorators = subject.value.kind === "routine" ? subject.value.decorators : [];
    const makers = [subject.value, ...decorators.flatMap((call) => flow.valuesOf(call))]
      .map((each) => flow.external(each))
      .flatMap((each) => (each?.name.endsWith("()()") ? each.on : each) ?? [])
      .filter((each) => this.pattern(names).test(siteName(each)));
    // One of a module's constants is not another.
    const { value } = subject;
    const isOther =
      value.kind === "external" && names.some((name) => name.startsWith(value.name.replace(/\.[A-Z_]+$/, ":")));
    if (!makers.length) return isOther || this.isKnown(subject) ? NO : UNFOLLOWED;
    return anyOf(makers.map((value) => this.holds(where, { ...subject, value, named: true })));
  }

  private usesOf(names: readonly string[], { value }: Subject): External[] | null {
    const { flow } = this.application;
    const made = flow.external(value)?.call;
    return made ? flow.contents.usesOf(made).filter((use) => this.pattern(names).test(siteName(use))) : null;
  }

  private followedBy(names: readonly string[], where: Condition | undefined, subject: Subject): Verdict {
    const uses = this.usesOf(names, subject);
    if (!uses) return UNFOLLOWED;
    const verdicts = uses.map((use) => this.atUse(where, subject, use));
    const places = uses.flatMap(({ call }, index) => (verdicts[index]?.truth === "yes" && call ? call.place : []));
    return runsBeside(this.application.flow, places, subject.site) ? YES : allOf([anyOf(verdicts), SOME]);
  }

  /** A call on a value is judged where it is made. */
  private atUse(where: Condition | undefined, subject: Subject, use: External): Verdict {
    return this.holds(where, { site: subject.site, at: use.call?.place ?? subject.at, value: use, named: true });
  }

  private inEveryUse(names: readonly string[], where: Condition | undefined, subject: Subject): Verdict {
    const uses = this.usesOf(names, subject);
    if (!uses?.length) return unknown("The call that would set it was not found.");
    return eitherOf(uses.map((use) => this.atUse(where, subject, use)));
  }
}

function isOfType(value: Value, type: NonNullable<Condition["type"]>): boolean {
  switch (type) {
    case "function":
      return value.kind === "routine";
    case "collection":
      return value.kind === "container" || value.kind === "joined";
    case "constant":
      return value.kind === "literal";
    case "written":
      return value.kind !== "absent";
    default:
      return value.kind === "literal" ? typeof value.value === type : value.kind === "text" && type === "string";
  }
}
