/** Judges the conditions that are about a whole process: its environment, and what is called anywhere in it. */
import type { Condition, ScanRules } from "../../model/scan-rules";
import type { Application } from "../application";
import { isTest } from "../flow/imports";
import { Deeds } from "../flow/reach";
import type { Site } from "../flow/sites";
import type { Place } from "../syntax/tree";
import { subjectAt, type Judge } from "./judge";
import { insideModules } from "./names";
import { allOf, anyOf, eitherOf, NO, SOME, UNFOLLOWED, unknown, verdictOf, YES, type Verdict } from "./verdict";

/** Sites that do one thing, by how sure it is that they do. */
interface Doing {
  sure: Deeds;
  doubtful: Deeds;
  why: Verdict;
  opposed: Deeds;
  /** For each project, a file that does it and that no agent's program is seen to load. */
  loose: Map<string, string>;
}

function assignmentTo(names: readonly string[]): RegExp {
  return new RegExp(`^(os\\.environ|(globalThis\\.)?process(\\.default)?\\.env)\\.(${names.join("|")})=$`);
}

export class Process {
  private readonly known = new Map<object, Doing>();
  private loaded: Set<string> | undefined;
  private firstImports: Map<string, number> | undefined;
  private computed: Deeds | undefined;

  constructor(
    private readonly application: Application,
    private readonly judge: Judge,
    private readonly rules: ScanRules,
  ) {}

  called(names: readonly string[], where: Condition | undefined, site: Place, first = false): Verdict {
    const judged = (each: Site): Verdict =>
      allOf([
        this.judge.holds(where, subjectAt(each)),
        each.value.call?.scoped ? unknown("It is set only inside a `with` block.") : YES,
      ]);
    const sites = (): Site[] => this.judge.sites(names).filter(({ imported }) => !imported);
    return this.verdict(this.doing(names, sites, judged), site, first);
  }

  used(names: readonly string[], site: Place): Verdict {
    const { sure } = this.doing(
      names,
      () => this.judge.sites(names),
      () => YES,
    );
    return verdictOf(sure.doneFor(site) !== "never");
  }

  variable(condition: Condition, site: Place): Verdict {
    const { env: names = [], beforeImport } = condition;
    const { contents } = this.application.flow;
    const judged = (each: Site): Verdict => {
      const given = contents.setting(each.value, "0");
      const verdict = eitherOf(
        given.map((value) => this.judge.tests(condition, { value, site: each.place, at: each.place })),
      );
      if (each.weak)
        return allOf([verdict, unknown("The code gives only a default, which the deployment may override.")]);
      return beforeImport && !this.isEarly(each)
        ? allOf([verdict, unknown("It must be set before the framework is imported.")])
        : verdict;
    };
    const doing = this.doing(condition, () => this.judge.sitesOf(assignmentTo(names)), judged);
    const inCode = this.verdict(doing, site, true);
    if (doing.opposed.doneFor(site) !== "never") return allOf([inCode, SOME]);
    if (doing.doubtful.doneFor(site) !== "never") return { truth: "unknown", why: doing.why.why };
    const [named] = names.flatMap((name) => this.application.deployment.naming(name, site.module.path) ?? []);
    this.computed ??= this.deeds(this.judge.sitesOf(assignmentTo(["\\?"])));
    return anyOf([
      inCode,
      named ? unknown(`${named.name} is named in ${named.path}, so the deployment decides.`) : NO,
      this.computed.doneFor(site) === "never" ? NO : unknown("The code sets variables whose names cannot be followed."),
    ]);
  }

  private deeds(sites: readonly Site[]): Deeds {
    return new Deeds(
      this.application.flow,
      sites.map(({ place }) => place),
    );
  }

  private doing(key: object, find: () => Site[], judge: (site: Site) => Verdict): Doing {
    const known = this.known.get(key);
    if (known) return known;
    const judged = find().map((site) => ({ site, ...judge(site) }));
    const where = (...truths: Verdict["truth"][]): Site[] =>
      judged.flatMap(({ site, truth }) => (truths.includes(truth) ? site : []));
    const loose = where("yes", "some", "unknown")
      .map(({ place }) => place.module.path)
      .filter((path) => !isTest(path) && !this.isLoaded(path) && !this.isScript(path));
    const doing = {
      sure: this.deeds(where("yes")),
      doubtful: this.deeds(where("some", "unknown")),
      why: judged.find(({ why }) => why) ?? UNFOLLOWED,
      opposed: this.deeds(where("no")),
      loose: new Map(loose.map((path) => [this.application.project.projectOf(path), path])),
    };
    this.known.set(key, doing);
    return doing;
  }

  private verdict({ sure, doubtful, why, loose }: Doing, site: Place, first: boolean): Verdict {
    const done = sure.doneFor(site);
    if (first && done === "always" && sure.comeAfter(site))
      return unknown("It is set after this call, which may be too late.");
    if (done !== "never") return done === "always" ? YES : SOME;
    if (doubtful.doneFor(site) !== "never") return { truth: "unknown", why: why.why };
    const path = loose.get(this.application.project.projectOf(site.module.path));
    return path ? unknown(`${path} may set it, but this program is not seen to load that file.`) : NO;
  }

  /** Whether a file is part of a program that a rule applies to. One that is not may be loaded by convention. */
  private isLoaded(path: string): boolean {
    const { graph } = this.application.flow;
    if (!this.loaded) {
      const sites = this.rules.rules.flatMap(({ each }) => (each ? this.judge.sites(each) : []));
      const files = new Set(sites.flatMap(({ imported, place }) => (imported ? [] : place.module.path)));
      const programs = new Set([...files].flatMap((file) => graph.programsOf(file)));
      this.loaded = new Set([...programs].flatMap((program) => [...graph.loadedWith(program, false)]));
    }
    return this.loaded.has(path);
  }

  /** Whether a file only ever runs in programs that say that they are ones, with `if __name__ == "__main__"`. */
  private isScript(path: string): boolean {
    const { graph, modules } = this.application.flow;
    return graph
      .programsOf(path)
      .every((program) => modules.get(program)?.calls.some(({ place }) => place.path[0]?.main));
  }

  /** At the top of a program's first file, before any import that may bring the framework in. TypeScript hoists those. */
  private isEarly({ place }: Site): boolean {
    const { graph } = this.application.flow;
    const { path, language, imports } = place.module;
    this.firstImports ??= new Map(
      this.judge
        .sitesOf(insideModules([...this.rules.imports, ...this.rules.companions]))
        .sort((a, b) => b.place.order - a.place.order)
        .map((site) => [site.place.module.path, site.place.order]),
    );
    const users = this.firstImports;
    const bringsItIn = imports
      .filter((each) => each.place.order < place.order)
      .flatMap((each) => [graph.locate(path, each.from), graph.submodule(path, each)])
      .some((file) => file && [...graph.loadedWith(file, false)].some((each) => users.has(each)));
    const first = language === "python" && graph.programsOf(path).join() === path && !place.path.length;
    return first && !bringsItIn && place.order < (users.get(path) ?? Infinity);
  }
}
