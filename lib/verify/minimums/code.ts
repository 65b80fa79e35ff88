/** Follows a name from a declaration through its bases and types, in releases that are read as one. */
import type { Shape } from "./shape";
import type { Source } from "./source";

export interface Step {
  name: string;
  /** A `value` is one that a type lists, and a `string` stands in the first declaration's body. `any` is a key in a map. */
  as: "member" | "keyword" | "value" | "string" | "any";
  /** The name that it leads to, where the setting does not say whose that is and this is only the likeliest place. */
  guessedFor?: string;
}

export interface Reached {
  shapes: Shape[];
  /** All that was looked through for the last step, and the types there that are declared elsewhere. */
  searched: Set<Shape>;
  foreign: Set<string>;
}

function holds(shape: Shape, name: string): boolean {
  return shape.members.has(name) || [...shape.members.values()].flat().some((member) => holds(member, name));
}

export class Code {
  constructor(readonly sources: readonly Source[]) {}

  declared(name: string): Shape[] {
    return this.sources.flatMap((source) => source.declared(name));
  }

  /** As a class or function, or as a member or parameter of any. */
  declaresAnywhere(name: string): boolean {
    return this.sources.some((source) =>
      source.declaredNear(name).some(([declared, shape]) => declared === name || holds(shape, name)),
    );
  }

  /** A type is the one in the same file, if there is one. */
  private typesOf(shape: Shape, { foreign }: Reached): Shape[] {
    // `Partial<A>` and an alias may stand for an A. An interface or class with members of its own only holds one.
    const isContainer = (generic: string): boolean => this.declared(generic).some(({ members }) => members.size > 3);
    return shape.types.flatMap(({ name, member, within = [] }) => {
      if (within.some(isContainer)) return [];
      const all = this.declared(name).filter((other) => other !== shape);
      const near = all.filter(({ file }) => file === shape.file);
      if (!all.length) foreign.add(name);
      const types = near.length ? near : all;
      return member ? types.flatMap((each) => each.members.get(member) ?? []) : types;
    });
  }

  private find(shape: Shape, step: Step, reached: Reached): void {
    if (reached.searched.has(shape)) return;
    reached.searched.add(shape);
    const own = shape.members.get(step.name) ?? [];
    if (step.as === "value" || step.as === "string") {
      if (shape.strings.has(step.name)) reached.shapes.push(shape);
    } else if (step.as === "member") reached.shapes.push(...own);
    else if (shape.kind === "class") {
      const constructors = shape.members.get("constructor") ?? [];
      for (const constructor of constructors) this.find(constructor, step, reached);
      if (constructors.length && !constructors.some(({ open }) => open)) return;
      reached.shapes.push(...own.filter(({ kind }) => kind === "data"));
    } else reached.shapes.push(...own);
    // An override hides the base's method, whose parameters it need not take.
    if (step.as === "member" && own.length) return;
    for (const type of this.typesOf(shape, reached)) this.find(type, step, reached);
  }

  step(shapes: readonly Shape[], step: Step): Reached {
    const reached: Reached = { shapes: [], searched: new Set(), foreign: new Set() };
    for (const shape of shapes) this.find(shape, step, reached);
    if (step.as === "any") reached.shapes = [...shapes];
    return reached;
  }

  /** Stops at the first step that finds nothing. */
  follow(roots: readonly Shape[], steps: readonly Step[]): Reached & { stoppedAt?: Step } {
    let reached: Reached = { shapes: [...roots], searched: new Set(), foreign: new Set() };
    for (const step of steps) {
      reached = this.step(step.as === "string" ? roots : reached.shapes, step);
      if (!reached.shapes.length) return { ...reached, stoppedAt: step };
    }
    return reached;
  }
}
