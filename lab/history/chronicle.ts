/** One framework's history on disk. Each run is written at once, and none is repeated while its recipe stands. */
import { isDeepStrictEqual } from "node:util";
import { seenIn, type LabRecord, type PlainRecord } from "../../lib/model/record";
import { compareVersions } from "../../lib/model/version";
import { readFramework, type Framework } from "../framework";
import { EVERY_CONTROL } from "../probes";
import { today } from "../record";
import { readRecords, writeRecord, writeReleases } from "../store";
import { nextStep, sampleOf, type Ran } from "./choose";
import { pastFramework } from "./past";
import { listReleases, type Days } from "./releases";
import { recipeOf, type Job } from "./run-release";

export type Runner = (job: Job) => Promise<PlainRecord>;

export class Chronicle {
  constructor(
    private readonly content: string,
    readonly framework: Framework,
    readonly days: Days,
    private readonly runner: Runner,
  ) {}

  /** Asks the package's index for its releases, and records them. */
  static async open(content: string, slug: string, runner: Runner): Promise<Chronicle> {
    const framework = readFramework(slug);
    const releases = await listReleases(framework.manifest);
    writeReleases(content, slug, { formatVersion: 1, package: framework.manifest.package, date: today(), releases });
    return new Chronicle(content, framework, releases, runner);
  }

  /** In the order of their versions. */
  ran(): Ran[] {
    return this.records()
      .map((record) => ({
        version: record.version,
        notTried: "notTried" in record ? record.notTried : null,
        seen: seenIn(record),
      }))
      .sort((a, b) => compareVersions(a.version, b.version));
  }

  job(version: string, controls: readonly string[] = EVERY_CONTROL): Job {
    const { slug, manifest } = this.framework;
    const released = this.days[version];
    if (!released) throw new Error(`The index lists no stable release ${version} of ${slug}.`);
    if (version === manifest.version)
      throw new Error(`${version} is the assessed release. Run: bydefault probe ${slug}`);
    return { framework: pastFramework(slug, version), released, controls };
  }

  /** Sees to it that a release's record has these controls. `again` sets its earlier observations aside. */
  async observe(version: string, controls: readonly string[] = EVERY_CONTROL, again = false): Promise<void> {
    const record = this.records().find((each) => each.version === version);
    if (record && "starter" in record && (!again || version === this.framework.manifest.version)) return;
    const job = this.job(version, controls);
    const earlier = record && !("starter" in record) && !again && this.stands(record) ? record : undefined;
    if (earlier && (earlier.notTried || controls.every((control) => control in seenIn(earlier)))) return;
    writeRecord(this.content, this.framework.slug, await this.runner({ ...job, earlier }));
  }

  async sample(size?: number): Promise<void> {
    for (const version of sampleOf(this.days, this.framework.manifest.version, today(), size))
      await this.observe(version);
  }

  /** Runs again the records whose program or settings have changed since. */
  async refresh(): Promise<void> {
    for (const record of this.records()) {
      if ("starter" in record || !(record.version in this.days) || this.stands(record)) continue;
      await this.observe(record.version, record.notTried ? EVERY_CONTROL : Object.keys(seenIn(record)));
    }
  }

  /** Places each change since the release `from`, or every change. */
  async bisect(from = "0"): Promise<void> {
    const ran = (): Ran[] => this.ran().filter(({ version }) => compareVersions(version, from) >= 0);
    for (let step = nextStep(this.days, ran()); step; step = nextStep(this.days, ran()))
      await this.observe(step.version, step.controls);
  }

  private records(): (LabRecord | PlainRecord)[] {
    return readRecords(this.content, this.framework.slug);
  }

  private stands({ version, program, programs, settings }: PlainRecord): boolean {
    return isDeepStrictEqual({ program, programs, settings }, recipeOf(pastFramework(this.framework.slug, version)));
  }
}
