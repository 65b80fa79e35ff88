/** The images that chat programs show for a link. Typst draws them, since it needs no outside font service. */
import sharp from "sharp";
import { edition } from "../../model/assessment";
import { gradeLabel, gradeOf } from "../../model/rating";
import type { Assessment, Catalog, Rubric } from "../../model/schema";
import { count } from "../../model/wording";
import { typeset } from "./typesetter";

const ROWS = 12;

async function png(template: string, data: object): Promise<Uint8Array<ArrayBuffer>> {
  const svg = typeset(template, data, (compiler, document) => compiler.plainSvg(document));
  return new Uint8Array(await sharp(Buffer.from(svg)).resize(1200, 630).png().toBuffer());
}

function shortened(text: string, most: number): string {
  const characters = [...text];
  return characters.length > most ? `${characters.slice(0, most - 1).join("")}…` : text;
}

export function frameworkPreview(assessment: Assessment, rubric: Rubric): Promise<Uint8Array<ArrayBuffer>> {
  const risks = assessment.riskyDefaults.length;
  return png("framework-preview.typ", {
    name: shortened(assessment.name, 38),
    edition: shortened([...edition(assessment), ...(risks ? [count(risks, "risky default")] : [])].join(" · "), 80),
    dimensions: assessment.dimensions.map((dimension, index) => ({
      name: rubric.dimensions[index]?.short,
      grade: gradeOf(dimension),
      label: gradeLabel(gradeOf(dimension), dimension.basis === "suggested"),
    })),
  });
}

export function sitePreview({ assessments, rubric }: Catalog): Promise<Uint8Array<ArrayBuffer>> {
  const shown = assessments.slice(0, ROWS);
  return png("site-preview.typ", {
    note: shown.length < assessments.length ? `${shown.length} of ${count(assessments.length, "framework")}` : "",
    dimensions: rubric.dimensions.map(({ short }) => short),
    rows: shown.map(({ name, dimensions }) => ({
      name: dimensions.some(({ basis }) => basis === "suggested")
        ? `${shortened(name, 24)} (suggested)`
        : shortened(name, 36),
      grades: dimensions.map(gradeOf),
    })),
  });
}
