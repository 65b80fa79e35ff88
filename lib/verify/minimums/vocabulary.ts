/** What an assessment's settings show together: the classes that they build, and the class of each variable. */
import { Code } from "./code";
import type { Shape } from "./shape";
import { nameOf, type Source } from "./source";
import type { Use } from "./uses";

export interface Declaration {
  source: Source;
  name: string;
  shape: Shape;
}

export function best<Item>(items: readonly Item[], score: (item: Item) => number): Item | undefined {
  const scores = items.map(score);
  return items[scores.indexOf(Math.max(...scores))];
}

export function declarationsOf(name: string, sources: readonly Source[]): Declaration[] {
  return sources.flatMap((source) => source.declared(name).map((shape) => ({ source, name, shape })));
}

export function declarationsNear(word: string, sources: readonly Source[]): Declaration[] {
  return sources.flatMap((source) => source.declaredNear(word).map(([name, shape]) => ({ source, name, shape })));
}

/** 2 where a variable is named after the class, 1 where after the end of it (`agent`, `ToolAgent`), and otherwise 0. */
export function likeness(variable: string, className: string): number {
  const [wanted, name] = [variable.replaceAll("_", "").replace("ctx", "context"), className].map((text) =>
    text.toLowerCase(),
  );
  return Number(name === wanted) + Number(Boolean(wanted && name?.endsWith(wanted)));
}

export class Vocabulary {
  readonly everything: Code;
  /** The framework, and the packages that it cannot be used without. */
  readonly required: Source[];
  private readonly classes = new Map<string, Declaration | undefined>();

  /** `all` are the releases that the assessment cites. `own` are the framework's package and those that it pins exactly. */
  constructor(
    private readonly uses: readonly Use[],
    readonly own: readonly Source[],
    readonly all: readonly Source[],
  ) {
    this.everything = new Code(all);
    const names = new Set(own.flatMap((source) => [...source.requires().keys()]));
    this.required = all.filter((source) => own.includes(source) || names.has(nameOf(source.pkg)));
  }

  timesBuilt(name: string): number {
    return this.uses.filter((use) => use.role === "symbol" && !use.optional && use.name === name).length;
  }

  built(): Declaration[] {
    const names = new Set(this.uses.map(({ name }) => name).filter((name) => this.timesBuilt(name)));
    return [...names].flatMap((name) => declarationsOf(name, this.all));
  }

  /** The methods that the settings call on variables of a known class. */
  called(): (Declaration & { method: string })[] {
    return this.uses.flatMap(({ receiver, optional, name }) => {
      const owner = receiver && !optional ? this.classOf(receiver) : undefined;
      return owner ? [{ ...owner, method: name }] : [];
    });
  }

  /** The class that has the most of what the settings call on this variable, if its name or two members speak for it. */
  classOf(variable: string): Declaration | undefined {
    if (!this.classes.has(variable)) this.classes.set(variable, this.findClass(variable));
    return this.classes.get(variable);
  }

  private findClass(variable: string): Declaration | undefined {
    const members = [...new Set(this.uses.filter(({ receiver }) => receiver === variable).map(({ name }) => name))];
    const rarest = best(members, ({ length }) => length);
    const has = ({ shape }: Declaration): number =>
      members.filter((name) => this.everything.step([shape], { name, as: "member" }).shapes.length).length;
    const named = [
      ...declarationsOf(
        variable.replace(/^./, (first) => first.toUpperCase()),
        this.own,
      ),
      ...this.built().filter(({ name }) => likeness(variable, name)),
    ].filter((each) => each.shape.kind !== "function" && has(each));
    const candidates =
      named.length || !rarest
        ? named
        : declarationsNear(rarest, this.all).filter(
            (each) => each.shape.kind === "class" && !each.name.startsWith("_") && has(each) > 1,
          );
    return best(
      candidates,
      (each) =>
        10 * has(each) +
        3 * Number(this.own.includes(each.source)) +
        Math.min(2, this.timesBuilt(each.name)) +
        likeness(variable, each.name) +
        each.shape.members.size / 1000,
    );
  }
}
