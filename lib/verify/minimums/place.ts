/** Finds where the cited releases declare each name of a setting. That is what earlier releases are held to. */
import type { Evidence } from "../../model/schema";
import { rootOf, shapesOf, type Check } from "./check";
import { Code, type Step } from "./code";
import type { Shape } from "./shape";
import { nameOf, type Source } from "./source";
import { isDistinctive, usesOf, type Use } from "./uses";
import { best, declarationsNear, declarationsOf, likeness, Vocabulary, type Declaration } from "./vocabulary";

export interface Setting {
  text: string;
  evidence: readonly Evidence[];
  /** The finding's `Package:`. */
  package?: string | null;
}

export interface Placed {
  source: Source;
  check: Check;
}

export interface Placement {
  placed: Placed[];
  unplaced: string[];
}

type PlacedPath = Placed & { check: { kind: "path" } };

/** A declaration that holds a name, with the steps to it and what they reach. */
type Way = Declaration & { steps: Step[]; reaches: Shape[] };

/** The same for `src/agent.ts`, `dist/agent.js` and `dist/agent.d.ts`. */
function stemOf(file: string): string {
  return file.replace(/^(src|dist|lib)\//, "").replace(/(\.d)?\.\w+$/, "");
}

function stepOf({ name, role }: Use): Step {
  return { name, as: role === "member" || role === "value" ? role : "keyword" };
}

function pathFrom({ source, name, shape }: Declaration, steps: Step[]): Placed {
  return { source, check: { kind: "path", root: rootOf(name, shape, steps.length > 0), steps } };
}

/** A bare name, or a keyword of one method among several, may belong elsewhere in an earlier release. */
function asGuess({ name, optional }: Use, placed: Placed | undefined): Placed | undefined {
  if (placed?.check.kind !== "path" || (!optional && placed.check.steps.length < 2)) return placed;
  const steps = placed.check.steps.map((step) => ({ ...step, guessedFor: name }));
  return { ...placed, check: { ...placed.check, steps } };
}

/** As a member of the declaration or, unless it is used as a member, a parameter of one of its methods. */
function waysIn(declaration: Declaration, use: Use): Way[] {
  const { members, kind } = declaration.shape;
  const way = (steps: Step[], owners: readonly Shape[]): Way[] => {
    const reaches = owners.flatMap((owner) => owner.members.get(use.name) ?? []);
    const fitting = reaches.filter((shape) => use.role !== "key" || shape.kind === "data");
    return fitting.length ? [{ ...declaration, steps, reaches }] : [];
  };
  const direct = way([{ name: use.name, as: "member" }], [declaration.shape]);
  if (use.role === "member") return kind === "function" ? [] : direct;
  const inMethods = [...members].flatMap(([name, shapes]) => {
    if (name === "constructor") return way([stepOf(use)], shapes);
    return /^_[^_]/.test(name) || use.optional ? [] : way([{ name, as: "member" }, stepOf(use)], shapes);
  });
  return [...(use.optional && kind === "function" ? [] : direct), ...inMethods];
}

class Placer {
  private readonly placed = new Map<Use, Placed>();
  /** The framework's own, then those that the setting or its evidence names. */
  private readonly likely: Source[];

  constructor(
    private readonly setting: Setting,
    private readonly uses: readonly Use[],
    private readonly known: Vocabulary,
  ) {
    const words = `${setting.package} ${setting.text}`.split(/[\s`,[]+/);
    const isLikely = (source: Source): boolean => words.includes(nameOf(source.pkg)) || this.cited(source).length > 0;
    this.likely = [...new Set([...known.own, ...known.all.filter(isLikely)])];
  }

  private cited({ pkg }: Source): { path: string; symbol: string | null }[] {
    return this.setting.evidence.flatMap((piece) =>
      "path" in piece && piece.release?.startsWith(`${pkg}@`) ? [piece] : [],
    );
  }

  private isCited({ source, shape }: Declaration): boolean {
    return this.cited(source).some(({ path }) => stemOf(path) === stemOf(shape.file));
  }

  private citing(name: string): Source[] {
    return this.known.all.filter((source) => this.cited(source).some(({ symbol }) => symbol === name));
  }

  /** The framework's own packages are read as one, and any other by itself. */
  private codeOf(source: Source): Code {
    return new Code(this.known.own.includes(source) ? this.known.own : [source]);
  }

  /** How many of the names that hang from `use` these shapes declare. */
  private fit(use: Use, shapes: readonly Shape[]): number {
    const children = this.uses.filter(({ parent }) => parent === use);
    return children.reduce((sum, child) => {
      const found = this.known.everything.step(shapes, stepOf(child)).shapes;
      return found.length ? sum + 1 + this.fit(child, found) : sum;
    }, 0);
  }

  /** What is passed to a name tells most about which one is meant. Then come the setting's other names, and its evidence. */
  private score(use: Use, way: Way): number {
    const { source, name, shape, steps, reaches } = way;
    return (
      10 * this.fit(use, reaches) +
      6 * Number(this.uses.some((other) => other.name === name)) +
      5 * likeness(use.receiver ?? "", name) +
      4 * Number(this.isCited(way)) +
      2 * Number(this.known.own.includes(source)) +
      Number(this.likely.includes(source)) +
      1.5 * Number(this.known.required.includes(source)) +
      Math.min(9, this.known.timesBuilt(name)) / 2 +
      Number(shape.kind !== "data") / 2 -
      5 * Number(/(^|\/)(legacy|deprecated|_types\/)/.test(shape.file)) -
      ([name, ...steps.map((step) => step.name)].join().length + shape.file.length / 10) / 100
    );
  }

  private likeliest(use: Use, ways: readonly Way[]): Placed | undefined {
    const found = best(ways, (way) => this.score(use, way));
    return found && pathFrom(found, found.steps);
  }

  private symbol(use: Use, sources: readonly Source[]): Placed | undefined {
    const candidates = declarationsOf(use.name, sources).filter(
      (each) => !use.optional || each.shape.kind === "function" || this.isCited(each),
    );
    return this.likeliest(
      use,
      candidates.map((each) => ({ ...each, steps: [], reaches: [each.shape] })),
    );
  }

  private text({ name, role }: Use): Placed | undefined {
    const kind = role === "module" ? role : "literal";
    const source = [...this.citing(name), ...this.likely, ...this.known.all].find((each) =>
      kind === "module" ? each.hasModule(name) : each.reads(name),
    );
    return source && { source, check: { kind, name } };
  }

  /** A settings class reads `PREFIX_NAME` into its field `name`. */
  private settingsField(use: Use): Placed | undefined {
    const parts = use.name.toLowerCase().split("_");
    const ways = parts.slice(0, -1).flatMap((_, at) => {
      const [prefix, name] = [parts.slice(0, at).join("_"), parts.slice(at).join("_")];
      return declarationsNear(name, this.likely)
        .filter(({ shape }) => shape.types.some((type) => type.name.endsWith("Settings")))
        .filter(({ shape }) => !prefix || [...shape.strings].some((text) => text.toLowerCase() === `${prefix}_`))
        .flatMap((each) => waysIn(each, { ...use, name, role: "member" }));
    });
    return this.likeliest(use, ways);
  }

  /** Among declarations that are known to be meant, with what they inherit. */
  private takenBy(
    use: Use,
    declarations: readonly ((Declaration & { method?: string }) | undefined)[],
  ): Placed | undefined {
    const ways = declarations
      .filter((each) => each !== undefined)
      .map((each) => {
        const steps: Step[] = each.method ? [{ name: each.method, as: "member" }, stepOf(use)] : [stepOf(use)];
        return { ...each, steps, reaches: this.codeOf(each.source).follow([each.shape], steps).shapes };
      });
    return this.likeliest(
      use,
      ways.filter(({ reaches }) => reaches.length),
    );
  }

  /** Among all declarations. A common word counts only where something else points to the same place. */
  private heldBy(use: Use, sources: readonly Source[]): Placed | undefined {
    const speaksForItself = isDistinctive(use.name) && (!use.optional || this.citing(use.name).length > 0);
    const ways = declarationsNear(use.name, sources)
      .filter(({ name, shape }) => !name.startsWith("_") && !shape.file.includes("/_types/"))
      .flatMap((each) => waysIn(each, use));
    const holders = (): Declaration[] =>
      declarationsNear(use.name, this.known.all).filter(({ shape }) => shape.members.has(use.name));
    const isRare = use.role === "member" && !use.optional && ways.length <= 2 && holders().length <= 2;
    const isMeant = (way: Way): boolean =>
      (this.isCited(way) && (use.role !== "key" || isDistinctive(use.name))) ||
      likeness(use.receiver ?? "", way.name) + this.fit(use, way.reaches) > 0;
    return this.likeliest(use, speaksForItself || isRare ? ways : ways.filter(isMeant));
  }

  /** One step on from the parent, or from the declaration in another package that the step leads into. */
  private under(use: Use, { source, check }: PlacedPath): Placed | undefined {
    const code = this.codeOf(source);
    const roots = shapesOf(check.root, code);
    const by = (step: Step): Placed | undefined => {
      const steps = [...check.steps, step];
      return code.follow(roots, steps).stoppedAt ? undefined : { source, check: { ...check, steps } };
    };
    const direct = by(stepOf(use));
    if (direct) return direct;
    const isRead = use.role === "keyword" || /[_-]/.test(use.name);
    const read = isRead ? by({ name: use.name, as: "string" }) : undefined;
    if (use.role === "value") return read;
    const { shapes, searched } = this.known.everything.follow(roots, [...check.steps, stepOf(use)]);
    if (shapes.length) {
      const among = (sources: readonly Source[]): Placed | undefined =>
        this.likeliest(
          use,
          declarationsNear(use.name, sources)
            .flatMap((each) => waysIn(each, use))
            .filter(({ reaches }) => reaches.some((shape) => shapes.includes(shape))),
        );
      return among(this.known.required) ?? among(this.known.all);
    }
    if (use.role === "member") return this.heldBy(use, this.likely);
    if ([...searched].slice(0, 3).some(({ open, kind }) => open && kind === "data"))
      return by({ name: use.name, as: "any" });
    // It goes through `**kwargs` or a plain dictionary: the parent's body reads it, or hands it to what declares it.
    const hasKeywords = this.uses.some(({ parent, role }) => parent === use && role !== "value");
    const required = this.likely.filter((each) => this.known.required.includes(each));
    const handedOn = this.heldBy(use, isDistinctive(use.name) ? this.likely : hasKeywords ? required : []);
    return use.role === "key" ? (handedOn ?? read) : (read ?? handedOn);
  }

  private member(use: Use): Placed | undefined {
    const { receiver = "" } = use;
    const isModule = isDistinctive(use.name) || this.likely.some(({ pkg }) => pkg.endsWith(`/${receiver}`));
    return (
      this.takenBy(use, [this.known.classOf(receiver)]) ??
      (isModule && !use.optional ? this.symbol(use, this.likely) : undefined) ??
      this.heldBy(use, use.optional ? this.likely : this.known.all)
    );
  }

  /** `name()` is a function, a call of a variable, or a method of something that the sentence names. */
  private call(use: Use): Placed | undefined {
    const method: Use = { ...use, role: "member" };
    const found = this.symbol(use, this.likely);
    if (found || use.optional) return found;
    if (/^[A-Z]/.test(use.name)) return this.symbol(use, this.known.all);
    return (
      this.takenBy({ ...method, name: "__call__" }, [this.known.classOf(use.name)]) ??
      (isDistinctive(use.name) ? this.symbol(use, this.known.all) : undefined) ??
      this.takenBy(method, [this.known.classOf("agent"), ...this.known.built()]) ??
      this.heldBy(method, this.likely) ??
      this.symbol(use, this.known.all)
    );
  }

  /** A keyword or a bare name that the setting does not say where to pass. */
  private loose(use: Use): Placed | undefined {
    const built = this.known.built();
    const named = built.filter(({ name }) => this.uses.some((other) => other.name === name));
    const isAside = use.optional && this.uses.some(({ optional }) => !optional);
    const agent = this.known.classOf("agent");
    const near = [...built, ...this.known.called()].filter(({ source }) => this.likely.includes(source));
    return (
      this.takenBy(use, named) ??
      this.takenBy(use, near) ??
      (use.optional ? this.takenBy({ ...use, role: "member" }, [agent]) : undefined) ??
      this.heldBy(use, isAside ? this.known.own : this.likely) ??
      (use.optional ? this.symbol(use, this.likely) : this.heldBy(use, this.known.all))
    );
  }

  private find(use: Use, parent: Placed | undefined): Placed | undefined {
    if (use.role === "symbol") return this.call(use);
    if (use.role === "module") return this.text(use);
    if (use.role === "literal") return this.text(use) ?? this.settingsField(use);
    if (parent?.check.kind === "path") return this.under(use, parent as PlacedPath);
    if (use.role === "value") return undefined;
    if (use.role === "member") return this.member(use);
    return use.role === "key" ? this.heldBy(use, this.likely) : asGuess(use, this.loose(use));
  }

  run(): Placement {
    const lost = new Set<Use>();
    const unplaced = new Set<string>();
    for (const use of this.uses) {
      const isOrphan = use.parent !== null && lost.has(use.parent);
      const found = isOrphan ? undefined : this.find(use, use.parent ? this.placed.get(use.parent) : undefined);
      if (found) this.placed.set(use, found);
      else if (isOrphan || !use.optional) lost.add(use);
      if (!found && !isOrphan && !use.optional) unplaced.add(use.name);
    }
    return { placed: [...this.placed.values()], unplaced: [...unplaced] };
  }
}

/** `all` are the releases that the assessment cites. `own` are the framework's package and those that it pins exactly. */
export function placeAll<Given extends Setting>(
  settings: readonly Given[],
  own: readonly Source[],
  all: readonly Source[],
): (Given & Placement)[] {
  const read = settings.map((setting) => ({ setting, uses: usesOf(setting.text, all[0]?.language ?? "python") }));
  const known = new Vocabulary(
    read.flatMap(({ uses }) => uses),
    own,
    all,
  );
  return read.map(({ setting, uses }) => ({ ...setting, ...new Placer(setting, uses, known).run() }));
}
