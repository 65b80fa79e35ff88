/** What each key of a condition tests. docs/scan-rules.md has the same in words. */
import type { Condition } from "../../model/scan-rules";
import { asExternal } from "../flow/classes";
import type { Item } from "../flow/contents";
import { runsBeside } from "../flow/reach";
import { siteName } from "../flow/sites";
import { isCollection, isConstructed, isUnknown, WRITTEN, type External, type Value } from "../flow/value";
import { routineAt } from "../syntax/tree";
import type { Judge, Subject } from "./judge";
import { allBy, allOf, anyBy, anyOf, eitherOf, negated, onAnyPath, unknown, verdictOf } from "./verdict";
import { NO, SOME, UNFOLLOWED, YES, type Verdict } from "./verdict";

type Key = Exclude<keyof Condition, "arg" | "env" | "beforeImport" | "where">;
export type Test<K extends Key> = (
  given: NonNullable<Condition[K]>,
  subject: Subject,
  judge: Judge,
  where?: Condition,
) => Verdict;

const MOST_NESTING = 4;
const UNJUDGED = unknown("Something is written for it, which a scan cannot judge.");
const NO_USE = unknown("The call that would set it was not found.");

function another({ site, at }: Subject, value: Value): Subject {
  return { value, site, at };
}

/** Of a string whose start alone is known, `wanted` may lie in the rest. */
function mayBegin({ value }: Subject, wanted: unknown): Verdict {
  return value.kind === "text" && typeof wanted === "string" && wanted.startsWith(value.start) ? UNFOLLOWED : NO;
}

function textOf({ value }: Subject): string {
  return value.kind === "text" ? value.start : value.kind === "literal" ? String(value.value) : "";
}

function isOfType(value: Value, type: NonNullable<Condition["type"]>): boolean {
  switch (type) {
    case "function":
      return value.kind === "routine";
    case "async":
      return value.kind === "routine" && Boolean(value.async);
    case "collection":
      return isCollection(value);
    case "constant":
      return value.kind === "literal";
    case "written":
      return value.kind !== "absent";
    default:
      return value.kind === "literal" ? typeof value.value === type : value.kind === "text" && type === "string";
  }
}

export function isGiven(subject: Subject, judge: Judge): Verdict {
  const { value, at } = subject;
  if (value.kind === "literal") return judge.ifKnown(subject, Boolean(value.value) && value.value !== Infinity);
  // A function that always says no switches nothing on.
  if (value.kind === "routine")
    return verdictOf(!judge.resultsOf(value).every((each) => each.kind === "literal" && each.value === false));
  if (!isCollection(value)) return judge.ifKnown(subject, value.kind !== "absent");
  return anyBy(judge.flow.contents.itemsOf(value, at), ({ unopened, maybe, values }) =>
    unopened && !values.every((each) => judge.isKnown({ value: each })) ? UNFOLLOWED : maybe ? SOME : YES,
  );
}

function isList(value: Value): boolean {
  return (
    value.kind === "joined" || (value.kind === "container" && value.entries.every(({ key }) => /^\d*$/.test(key ?? "")))
  );
}

function among(condition: Condition, subject: Subject, judge: Judge, depth: number): Verdict {
  const { value, at } = subject;
  if (depth > MOST_NESTING) return UNFOLLOWED;
  if (value.kind === "routine")
    return eitherOf(judge.resultsOf(value).map((each) => among(condition, another(subject, each), judge, depth + 1)));
  // An object in place of a list is its one item, and may wrap others.
  const single = value.kind === "external" && isConstructed(value) && !value.opaque ? value.call : undefined;
  const items: Item[] = single
    ? [{ values: [value] }, ...single.entries.map((entry) => ({ values: judge.flow.valuesOf(entry.value) }))]
    : judge.flow.contents.itemsOf(value, at);
  return anyBy(items, ({ values, maybe }) => {
    const verdicts = values.map((each) => {
      const own = judge.holds(condition, another(subject, each));
      return isList(each) ? anyOf([own, among(condition, another(subject, each), judge, depth + 1)]) : own;
    });
    return allOf([eitherOf(verdicts), maybe ? SOME : YES]);
  });
}

/** Null where the value was not seen to be made. */
function usesOf(names: readonly string[], { value }: Subject, judge: Judge): External[] | null {
  const made = asExternal(judge.flow, value)?.call;
  return made ? judge.flow.contents.usesOf(made).filter((use) => judge.pattern(names).test(siteName(use))) : null;
}

/** A call on a value is judged where it is made. */
function atUse(use: External, { site, at }: Subject, judge: Judge, where?: Condition): Verdict {
  return judge.holds(where, { site, at: use.call?.place ?? at, value: use, named: true });
}

export const TESTS: { [K in Key]: Test<K> } = {
  is: (literals, subject, judge) =>
    anyBy(literals, (each) => {
      const { value } = subject;
      return value.kind === "text"
        ? mayBegin(subject, each)
        : judge.ifKnown(subject, value.kind === "literal" && value.value === each);
    }),
  startsWith: (starts, subject, judge) =>
    anyBy(starts, (each) => anyOf([judge.ifKnown(subject, textOf(subject).startsWith(each)), mayBegin(subject, each)])),
  contains: (parts, subject, judge) =>
    anyOf([
      judge.ifKnown(
        subject,
        parts.some((each) => textOf(subject).includes(each)),
      ),
      subject.value.kind === "text" ? UNFOLLOWED : NO,
    ]),
  atMost: (most, subject, judge) =>
    subject.value.kind === "text"
      ? UNFOLLOWED
      : judge.ifKnown(subject, Number(textOf(subject)) > 0 && Number(textOf(subject)) <= most),
  type: (type, subject, judge) =>
    type === "written" && (subject.value === WRITTEN || subject.value.kind === "external")
      ? YES
      : judge.ifKnown(subject, isOfType(subject.value, type)),
  has: (condition, subject, judge) => among(condition, subject, judge, 0),
  returns: (condition, subject, judge) =>
    subject.value.kind === "routine"
      ? eitherOf(judge.resultsOf(subject.value).map((each) => judge.holds(condition, another(subject, each))))
      : judge.ifKnown(subject, false),

  /** A decorator makes the function under it, and `tool(...)(function)` is made by `tool`. */
  made(names, subject, judge, where) {
    const { value } = subject;
    const makers = (value.kind === "routine" ? judge.flow.all(value.decorators) : [value])
      .map((each) => asExternal(judge.flow, each))
      .map((each) => (each?.name.endsWith("()()") ? each.on : each))
      .filter((each): each is External => Boolean(each && judge.pattern(names).test(siteName(each))));
    if (makers.length) return anyBy(makers, (maker) => judge.holds(where, { ...subject, value: maker, named: true }));
    // One of a module's constants is not another.
    const owner = value.kind === "external" && /^(.*)\.[A-Z_]+$/.exec(value.name)?.[1];
    return owner && names.some((name) => name.startsWith(`${owner}:`)) ? NO : judge.ifKnown(subject, false);
  },

  some(names, subject, judge, where) {
    const uses = usesOf(names, subject, judge);
    return uses ? anyBy(uses, (use) => atUse(use, subject, judge, where)) : UNFOLLOWED;
  },
  then(names, subject, judge, where) {
    const uses = usesOf(names, subject, judge);
    if (!uses) return UNFOLLOWED;
    const verdicts = uses.map((use) => atUse(use, subject, judge, where));
    const places = uses.flatMap(({ call }, index) => (verdicts[index]?.truth === "yes" && call ? call.place : []));
    return runsBeside(judge.flow, places, subject.site) ? YES : allOf([anyOf(verdicts), SOME]);
  },
  every(names, subject, judge, where) {
    const uses = usesOf(names, subject, judge);
    if (uses?.length) return eitherOf(uses.map((use) => atUse(use, subject, judge, where)));
    // A call that was not found cannot give an argument that no file of the program spells.
    const keys = where?.arg?.map((path) => path.split(".").findLast((key) => !/^[$\d]/.test(key)) ?? "") ?? [""];
    return keys.some((key) => judge.application.sources.programSpells(subject.site.module.path, key)) ? NO_USE : NO;
  },

  topLevel: (wanted, { site }) => verdictOf(wanted === !routineAt(site)),
  /** The functions that the call is in, the calls that those are given to, and its `with` blocks. */
  inside(condition, subject, judge) {
    const routines = subject.at.path.flatMap(({ routine }) => routine ?? []);
    const entered = judge.flow.all(subject.at.contexts).filter((each) => !isUnknown(each));
    const around = [...routines, ...routines.flatMap((each) => judge.flow.contents.usesOf(each)), ...entered];
    return anyBy(around, (each) => judge.holds(condition, another(subject, each)));
  },

  calls: (names, { site }, judge, where) => judge.process.called(names, where, site),
  callsFirst: (names, { site }, judge, where) => judge.process.called(names, where, site, true),
  uses: (names, { site }, judge) => judge.process.used(names, site),
  file: (names, { site }, { application }) =>
    verdictOf(names.some((name) => application.deployment.has(name, site.module.path))),
  command: (names, { site }, { application }) =>
    verdictOf(names.some((name) => application.deployment.naming(name, site.module.path))),

  all: (conditions, subject, judge) => allBy(conditions, (each) => judge.holds(each, subject)),
  any: (conditions, subject, judge) => anyBy(conditions, (each) => judge.holds(each, subject)),
  not: (condition, subject, judge) => negated(judge.holds(condition, subject)),
  ever: (condition, subject, judge) => onAnyPath(judge.holds(condition, subject)),
  surely: (condition, subject, judge) => verdictOf(onAnyPath(judge.holds(condition, subject)).truth === "yes"),
  unsure: (condition, subject, judge) => allOf([judge.holds(condition, subject), UNJUDGED]),
};
