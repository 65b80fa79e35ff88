/** Reads the rubric and the scenarios: markdown files whose front matter is data and whose body is one explanation. */
import { isNode, LineCounter, parseDocument } from "yaml";
import type { z } from "zod";
import { quote, reporter, type Problem, type Report } from "../model/problem";
import { controlsOf, idsOf } from "../model/rubric";
import { dimensionSchema, rubricFileSchema, scenarioSchema, type Rubric, type Scenario } from "../model/schema";
import { splitFrontMatter } from "./front-matter";
import { fileStem } from "./slug";
import { expectOneOf, toId } from "./spelling";

export interface TextFile {
  file: string;
  text: string;
}

/** Every value is text, unless it is `typed`. */
export function readYaml<T>(
  yaml: string,
  extra: object,
  schema: z.ZodType<T>,
  report: Report,
  typed = false,
): T | null {
  const lineCounter = new LineCounter();
  const document = parseDocument(yaml, { schema: typed ? "core" : "failsafe", lineCounter, prettyErrors: false });
  for (const error of document.errors) report(lineCounter.linePos(error.pos[0]).line, error.message, "valid YAML");
  if (document.errors.length) return null;
  const result = schema.safeParse({ ...document.toJS({ maxAliasCount: 1000 }), ...extra });
  for (const { path, message } of result.error?.issues ?? []) {
    const node = document.getIn(path, true) ?? document.getIn(path.slice(0, -1), true);
    report(
      lineCounter.linePos(isNode(node) ? (node.range?.[0] ?? 0) : 0).line,
      `a bad ${path.join(".") || "key"}`,
      message,
    );
  }
  return result.data ?? null;
}

export function readMarkdown<T>(
  { file, text }: TextFile,
  bodyKey: string,
  schema: z.ZodType<T>,
  problems: Problem[],
): T[] {
  const report = reporter(file, problems);
  const parts = splitFrontMatter(text, report);
  const data =
    parts &&
    readYaml(parts.yaml, { id: fileStem(file), [bodyKey]: parts.body.replace(/\s+/g, " ").trim() }, schema, report);
  return data ? [data] : [];
}

/** Reports ids that the rubric lacks, at the first line that mentions each. */
export function checkIds(
  used: readonly string[],
  known: readonly string[],
  kind: string,
  source: TextFile,
  problems: Problem[],
): void {
  for (const id of used.filter((candidate) => !known.includes(candidate))) {
    const line = source.text.split("\n").findIndex((text) => text.includes(id)) + 1;
    reporter(source.file, problems)(line, `the ${kind} ${quote(id)}`, expectOneOf(id, known, `a ${kind} id`));
  }
}

function methodSections({ text }: TextFile): Rubric["method"] {
  return text
    .split(/^## /m)
    .slice(1)
    .map((section) => {
      const [title = "", ...paragraphs] = section
        .trim()
        .split(/\n\s*\n/)
        .map((paragraph) => paragraph.replace(/\s+/g, " ").trim());
      return { id: toId(title), title, text: paragraphs.join("\n\n") };
    });
}

export function readRubric(
  index: TextFile,
  method: TextFile,
  files: readonly TextFile[],
  problems: Problem[],
): Omit<Rubric, "standards"> | null {
  const general = readYaml(index.text, {}, rubricFileSchema, reporter(index.file, problems));
  if (!general) return null;
  const dimensions = files.flatMap((source) =>
    readMarkdown(source, "threat", dimensionSchema, problems).map((dimension) => {
      checkIds(
        dimension.controls.flatMap(({ feature }) => feature ?? []),
        idsOf(general.features),
        "feature",
        source,
        problems,
      );
      return dimension;
    }),
  );
  checkIds(
    general.dimensions,
    files.map(({ file }) => fileStem(file)),
    "dimension",
    index,
    problems,
  );
  return {
    ...general,
    method: methodSections(method),
    dimensions: general.dimensions.flatMap((id) => dimensions.filter((dimension) => dimension.id === id)),
  };
}

export function readScenarios(
  files: readonly TextFile[],
  rubric: Omit<Rubric, "standards">,
  problems: Problem[],
): Scenario[] {
  return files
    .flatMap((source) =>
      readMarkdown(source, "description", scenarioSchema, problems).map((scenario) => {
        checkIds(
          scenario.needs.map(({ control }) => control),
          idsOf(controlsOf(rubric.dimensions)),
          "control",
          source,
          problems,
        );
        checkIds(scenario.features, idsOf(rubric.features), "feature", source, problems);
        return scenario;
      }),
    )
    .sort((a, b) => a.order - b.order);
}
