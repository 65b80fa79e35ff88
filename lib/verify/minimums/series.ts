/** Reads a package's releases, each of them once, for all that is looked for in it. */
import { describeRelease } from "../../model/package-url";
import type { Days, Readings } from "./bisect";
import { judge, type Check, type Verdict } from "./check";
import { Code } from "./code";
import { nameOf, Source } from "./source";

export interface Registry {
  releases: (pkg: string) => Promise<Days>;
  /** The folder that holds a release's files. Throws where it cannot be had. */
  download: (release: string) => string;
  onNotice: (notice: string) => void;
}

/** Null, with a notice, where it cannot be had. */
export function openRelease(pkg: string, version: string, registry: Registry): Source | null {
  const release = `${pkg}@${version}`;
  try {
    return new Source(pkg, registry.download(release));
  } catch (error) {
    registry.onNotice(`${describeRelease(release)} was not read: ${(error as Error).message}`);
    return null;
  }
}

/** One package's releases, each with the packages in `pinned` at the versions that it pins. */
export class Series {
  private readonly verdicts = new Map<string, Map<Check, Verdict> | null>();

  constructor(
    private readonly pkg: string,
    private readonly pinned: readonly string[],
    private readonly checks: readonly Check[],
    private readonly companions: Code,
    private readonly registry: Registry,
  ) {}

  read(version: string): void {
    if (!this.verdicts.has(version)) this.verdicts.set(version, this.judgeAll(version));
  }

  private judgeAll(version: string): Map<Check, Verdict> | null {
    const source = openRelease(this.pkg, version, this.registry);
    if (!source) return null;
    const requires = source.requires();
    const parts = this.pinned
      .filter((pkg) => requires.has(nameOf(pkg)))
      .map((pkg) => {
        const pin = requires.get(nameOf(pkg));
        return pin ? openRelease(pkg, pin, this.registry) : null;
      });
    const code = new Code([source, ...parts.filter((part) => part !== null)]);
    const isWhole = (check: Check): boolean =>
      !parts.includes(null) &&
      code.sources.some((each) => each.has(check.kind === "path" ? "declarations" : "running"));
    const required = new Code(this.companions.sources.filter(({ pkg }) => requires.has(nameOf(pkg))));
    return new Map(
      this.checks.map((check) => {
        const verdict = judge(check, code, (type) => required.declared(type).length > 0);
        return [check, verdict !== "has" && !isWhole(check) ? "unsure" : verdict];
      }),
    );
  }

  readingsOf(checks: readonly Check[]): Readings {
    return new Map(
      [...this.verdicts].map(([version, all]) => [version, all && checks.map((check) => all.get(check) ?? "unsure")]),
    );
  }
}
