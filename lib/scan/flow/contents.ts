/** What a list, a dictionary or a call's arguments hold, with the changes that are made to them later. */
import { branchesApart, inSameFunction, routineAt, UNKNOWN } from "../syntax/tree";
import type { Arithmetic, Call, Class, Container, Entry, Place, Routine, Write } from "../syntax/tree";
import { asExternal } from "./classes";
import type { Flow } from "./evaluate";
import {
  ABSENT,
  each,
  isCollection,
  isConstructed,
  isEmpty,
  isUnknown,
  WRITTEN,
  type External,
  type Part,
  type Value,
} from "./value";

type Origin = Container | Arithmetic | Call | Class;

interface Change {
  write: Write;
  /** It changes the value of this attribute. */
  attribute?: string;
  /** Its target may be something else. */
  ambiguous: boolean;
}

export interface Item extends Pick<Part, "values" | "maybe"> {
  /** It stands for a collection whose items are not known. */
  unopened?: true;
}

const NOTHING = [ABSENT];
const MOST_NESTING = 12;
const MOST_READS = 500;

function goesWith(change: Place, origin: Place): boolean {
  return inSameFunction(change, origin) && !branchesApart(change, origin).length;
}

export class Contents {
  private changes = new Map<Origin, Change[]>();
  private uses: Map<Call | Routine, External[]> | undefined;
  private nesting = 0;
  private reads = 0;

  constructor(private readonly flow: Flow) {}

  /** Finds what each write changes. */
  index(): void {
    const changes = new Map<Origin, Change[]>();
    for (const { writes } of this.flow.modules.values())
      for (const write of writes) {
        const targets = this.flow.valuesOf(write.target).filter((target) => !isEmpty(target));
        const note = (origin: Origin | undefined, attribute?: string): void => {
          const change = { write, attribute, ambiguous: targets.length > 1 };
          if (origin && !changes.get(origin)?.push(change)) changes.set(origin, [change]);
        };
        for (const target of targets) {
          if (target.kind === "external")
            note(target.call ?? (target.attribute ? target.on?.call : undefined), target.attribute);
          else if (target.kind === "instance") [target.of, target.call].forEach((origin) => note(origin));
          else if (target.kind === "class" || target.kind === "container") note(target);
          else if (target.kind === "joined") note(target.made);
        }
      }
    this.changes = changes;
    this.uses = undefined;
  }

  assignedTo(owner: Class, name: string): Value[] {
    return (this.changes.get(owner) ?? []).flatMap(({ write }) =>
      write.key === name ? this.flow.valuesOf(write.value) : [],
    );
  }

  /** One argument of a call, by keyword or position. */
  argument(call: Call, key: string): readonly Value[] {
    return this.fold(NOTHING, this.partsOf(call.entries, key), key, call.place);
  }

  /** What an instance was given for a setting, when it was made or since. TypeScript gives it in the first argument. */
  setting({ call, fields }: External, key: string): readonly Value[] {
    if (!call) return [UNKNOWN];
    const inObject = call.place.module.language === "typescript" && !/^\d+$/.test(key);
    const given = inObject
      ? each(this.argument(call, "0"), (options) => this.lookUp(options, key, call.place))
      : this.argument(call, key);
    const changes = this.changes.get(call);
    if (!changes && !fields) return given;
    // A setting that is changed after a use has had both values.
    const usedBefore = (place: Place): boolean =>
      this.usesOf(call).some(
        (use) =>
          use.call?.place.module === place.module && use.call.place.order < place.order && !this.isSetter(use, call),
      );
    const later = (changes ?? [])
      .filter(({ write, attribute }) => attribute ?? !write.byMethod)
      .map((change) => {
        const { place } = change.write;
        return this.partOf(change, !goesWith(place, call.place) || usedBefore(place));
      });
    const values = this.fold(given, later, key, null);
    return fields?.includes(key) ? values.map((value) => (value.kind === "absent" ? UNKNOWN : value)) : values;
  }

  /** The value under a key, as it is when `at` runs. */
  lookUp(value: Value, key: string, at: Place | null): readonly Value[] {
    if (value.kind === "literal" || value.kind === "text" || value.kind === "absent") return [ABSENT];
    if (isCollection(value))
      return this.nested(() => this.fold(NOTHING, this.partsAt(value, at, key), key, at), [UNKNOWN]);
    const external = asExternal(this.flow, value);
    return external && isConstructed(external) ? this.nested(() => this.setting(external, key), [UNKNOWN]) : [UNKNOWN];
  }

  /** The items of a list, or the values of a dictionary. */
  itemsOf(value: Value, at: Place | null): Item[] {
    if (value.kind === "literal" || value.kind === "text" || value.kind === "absent") return [];
    if (!isCollection(value))
      return [{ values: [value.kind === "external" && !isConstructed(value) ? value : UNKNOWN], unopened: true }];
    const parts = this.partsAt(value, at);
    const shrinks = parts.some(({ removes }) => removes);
    const items = (part: Part): Item[] => {
      if (part.removes) return [];
      if (!part.spread) return [{ values: part.values, maybe: shrinks || part.maybe }];
      const maybe = shrinks || part.maybe || part.values.length > 1;
      return part.values.flatMap((inner) => this.itemsOf(inner, at)).map((item) => (maybe ? { ...item, maybe } : item));
    };
    return this.nested(() => parts.flatMap(items), [{ values: [UNKNOWN], unopened: true }]);
  }

  /** The calls to a library that are made on what `made` returns, or that are given it. */
  usesOf(made: Call | Routine): readonly External[] {
    this.uses ??= this.indexUses();
    return this.uses.get(made) ?? [];
  }

  private indexUses(): Map<Call | Routine, External[]> {
    const uses = new Map<Call | Routine, External[]>();
    this.uses = uses;
    const within = (value: Value, depth: number, at: Place): Value[] =>
      depth && isCollection(value)
        ? this.itemsOf(value, at).flatMap(({ values }) => values.flatMap((inner) => within(inner, depth - 1, at)))
        : [value];
    for (const { calls } of this.flow.modules.values())
      for (const call of calls)
        for (const use of this.flow.valuesOf(call)) {
          if (use.kind !== "external" || use.call !== call || use.name.startsWith("globalThis.")) continue;
          const given = call.entries.flatMap(({ value }) => this.flow.valuesOf(value));
          const used = given.flatMap((value) => within(value, 2, call.place));
          for (let { on } = use; on; { on } = on) used.push(on);
          for (const made of new Set(
            used.map((value) => (value.kind === "routine" ? value : "call" in value ? value.call : undefined)),
          ))
            if (made && !uses.get(made)?.push(use)) uses.set(made, [use]);
        }
    return uses;
  }

  /** `agent.tools.append(tool)` is a call on the agent, but does not run it. */
  private isSetter({ name, on }: External, made: Call): boolean {
    return on?.call === made && name.slice(on.name.length).split(".").length > 2;
  }

  /** A dictionary may hold itself, or merge others that each merge many more. */
  private nested<T>(read: () => T, otherwise: T): T {
    if (!this.nesting) this.reads = 0;
    if (this.nesting > MOST_NESTING || ++this.reads > MOST_READS) return otherwise;
    this.nesting++;
    const result = read();
    this.nesting--;
    return result;
  }

  /** With a key, only those that may give it a value. */
  private partsOf(entries: readonly Entry[], wanted?: string): Part[] {
    return entries
      .filter(({ key, spread }) => wanted === undefined || key === wanted || key === null || spread)
      .map(({ key, value, spread }) => ({ key, values: this.flow.valuesOf(value), spread }));
  }

  private partOf({ write, attribute, ambiguous }: Change, maybe: boolean): Part {
    const { key, spread, removes, unlessSet = false } = write;
    const part = {
      key,
      spread,
      removes,
      values: this.flow.valuesOf(write.value),
      maybe: maybe || ambiguous || unlessSet,
    };
    return attribute ? { key: attribute, values: [], inside: part } : part;
  }

  private partsAt(value: Extract<Value, { kind: "container" | "joined" }>, at: Place | null, key?: string): Part[] {
    const [made, own] = value.kind === "joined" ? [value.made, value.parts] : [value, this.partsOf(value.entries, key)];
    const changes = made && this.changes.get(made);
    if (!changes) return own;
    const later = changes.flatMap((change) => {
      const { place } = change.write;
      const withOrigin = goesWith(place, made.place);
      // A function makes a new one for each caller, and a caller changes only its own.
      const perCaller = routineAt(made.place) && !inSameFunction(place, made.place);
      if (!at || !inSameFunction(at, place) || perCaller) return this.partOf(change, !withOrigin);
      if (place.order < at.order) return this.partOf(change, !withOrigin && branchesApart(place, at).length > 0);
      // What comes after a read is there on the next round of a loop, or the next call of the function.
      return branchesApart(at, made.place).some(({ loop, routine }) => loop ?? routine)
        ? this.partOf(change, true)
        : [];
    });
    return [...own, ...later];
  }

  /** Goes through the parts in order, each replacing what came before, or adding to what it may be. */
  private fold(start: readonly Value[], parts: readonly Part[], key: string, at: Place | null): readonly Value[] {
    let values = start;
    for (const part of parts) {
      if (part.inside) {
        if (part.key === key) values = [{ kind: "joined", parts: [{ key: null, values, spread: true }, part.inside] }];
        continue;
      }
      const found = part.spread
        ? each(part.values, (value) => this.lookUp(value, key, at))
        : part.key === key
          ? part.values.map((value) => (isUnknown(value) && !part.removes ? WRITTEN : value))
          : part.key === null
            ? [UNKNOWN, ABSENT]
            : [ABSENT];
      const present = found.filter(({ kind }) => kind !== "absent");
      values = part.maybe || present.length < found.length ? [...values, ...present] : present;
    }
    return values.length > 1 ? [...new Set(values)] : values;
  }
}
