import { readFileSync } from "node:fs";
import { z } from "zod";
import { accuracyOf, type Accuracy, type Share, type Trial } from "../../lib/analysis/accuracy";
import { loadRubric } from "../../lib/catalog";
import { listAssessments } from "../../lib/catalog-files";
import { placeParagraphs, suggestRating } from "../../lib/ingest/mapper";
import { proseParagraphs } from "../../lib/ingest/read";
import { slugFor } from "../../lib/ingest/slug";
import { Problems, reporter, type Problem } from "../../lib/model/problem";
import { RATINGS } from "../../lib/model/rating";
import { idsOf } from "../../lib/model/rubric";
import { count } from "../../lib/model/wording";
import { CONTENT } from "../package";
import { print } from "../terminal";

const FIGURES: Record<Exclude<keyof Accuracy, "confusion">, string> = {
  placed: "Paragraph in the right dimension",
  right: "Right rating",
  rated: "Given a rating",
  rightWhenRated: "Right among those given a rating",
  confident: "Marked confident",
  rightWhenConfident: "Right among those marked confident",
  falseSafety: "Rated default but really opt-in or absent",
  ratedWithoutLabel: "Rated where there is no label",
  defaultWithoutLabel: "Rated default where there is no label",
  confidentWithoutLabel: "Confident where there is no label",
};

function percent({ count, of }: Share): string {
  return `${(of ? `${((100 * count) / of).toFixed(1)}%` : "-").padStart(7)}  (${count} of ${of})`;
}

function readLabels(file: string, dimensions: string[]): Record<string, Partial<Record<string, Trial["label"]>>> {
  try {
    return z
      .record(z.string(), z.partialRecord(z.enum(dimensions), z.enum(RATINGS).nullable()))
      .parse(JSON.parse(readFileSync(file, "utf8")));
  } catch (error) {
    const found =
      error instanceof z.ZodError ? `a bad entry at ${error.issues[0]?.path.join(".")}` : (error as Error).message;
    throw new Problems([{ file, line: null, found, expected: "JSON of slug → dimension → rating or null" }]);
  }
}

/** A paragraph's position gives its true dimension. The mapper ignores order, so that cannot help it. */
export function run(folder: string, options: { labels: string; json?: boolean }): void {
  const { rubric } = loadRubric(CONTENT);
  const dimensions = idsOf(rubric.dimensions);
  const labels = new Map(Object.entries(readLabels(options.labels, dimensions)));
  const problems: Problem[] = [];
  const files = listAssessments([folder], problems).filter((file) => labels.has(slugFor(file, "")));
  const trials = files.flatMap((file) => {
    const report = reporter(file, problems);
    const paragraphs = proseParagraphs(readFileSync(file), rubric, report);
    if (paragraphs.length !== dimensions.length)
      report(1, count(paragraphs.length, "paragraph"), "one for each dimension, in rubric order");
    const places = placeParagraphs(paragraphs);
    return dimensions.map((dimension, index): Trial => {
      const text = paragraphs[index] ?? "";
      const placed = places[index] ?? null;
      // A misplaced paragraph leaves its dimension unrated, as it would on the site.
      const { rating, confident } =
        placed === dimension
          ? suggestRating(dimension, [text])
          : ({ rating: "not-assessed", confident: false } as const);
      return { dimension, placed, rating, confident, label: labels.get(slugFor(file, ""))?.[dimension] ?? null };
    });
  });
  if (!files.length && !problems.length)
    problems.push({
      file: folder,
      line: null,
      found: "no file with labels",
      expected: `files named as in ${options.labels}`,
    });
  if (problems.length) throw new Problems(problems);

  const accuracy = accuracyOf(trials);
  if (options.json) return console.log(JSON.stringify(accuracy, null, 2));
  print(count(files.length, "labelled assessment"));
  for (const [key, title] of Object.entries(FIGURES))
    print(title.padEnd(44) + percent(accuracy[key as keyof typeof FIGURES]));
  print("");
  const line = (first: string, cells: readonly (string | number)[]): void =>
    print(first.padEnd(20) + cells.map((cell) => String(cell).padStart(16)).join(""));
  line("Label \\ suggested", RATINGS);
  for (const [label, row] of Object.entries(accuracy.confusion)) line(label, Object.values(row));
}
