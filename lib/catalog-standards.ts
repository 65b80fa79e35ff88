/** Reads the standards that the rubric's controls are mapped to. */
import { checkIds, readMarkdown, type TextFile } from "./ingest/rubric";
import { quote, type Problem } from "./model/problem";
import { requirementAnchor } from "./model/routes";
import { controlsOf, idsOf } from "./model/rubric";
import { standardSchema, type Dimension, type Standard } from "./model/schema";

export function readStandards(
  files: readonly TextFile[],
  dimensions: readonly Dimension[],
  problems: Problem[],
): Standard[] {
  const controls = idsOf(controlsOf(dimensions));
  const anchors = new Set<string>();
  return files
    .flatMap((source) =>
      readMarkdown(source, "basis", standardSchema, problems).map((standard) => {
        checkIds([...new Set(controlsOf(standard.requirements))], controls, "control", source, problems);
        for (const { id } of standard.requirements) {
          if (anchors.has(requirementAnchor(id))) {
            const line = source.text.split("\n").findLastIndex((text) => text.includes(id)) + 1;
            problems.push({ file: source.file, line, found: `${quote(id)} again`, expected: "an id of its own" });
          }
          anchors.add(requirementAnchor(id));
        }
        return standard;
      }),
    )
    .sort((a, b) => a.order - b.order);
}
