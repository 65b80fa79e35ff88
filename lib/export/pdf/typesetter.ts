/** Runs Typst on our templates. Content reaches them as JSON data, never as Typst source. */
import { readFileSync } from "node:fs";
import path from "node:path";
import { NodeCompiler, type NodeTypstDocument } from "@myriaddreamin/typst-ts-node-compiler";
import { BAR_ORDER, GRADE_SHAPES, gradeLabel, ratedOf, RATING_TABLE, RISK_SHAPES } from "../../model/rating";
import { fontFiles, withinFonts } from "./fonts";

const STYLE = {
  grades: Object.fromEntries(
    BAR_ORDER.map((grade) => [
      grade,
      { label: gradeLabel(grade), shape: GRADE_SHAPES[grade], ...RATING_TABLE[ratedOf(grade).rating].light },
    ]),
  ),
  risks: RISK_SHAPES,
};

let compiler: NodeCompiler | undefined;

/** The templates and fonts are found from the working directory, which in a build and in development is the app's. */
export function typeset<T>(
  template: string,
  data: unknown,
  render: (compiler: NodeCompiler, document: NodeTypstDocument) => T,
): T {
  const workspace = path.resolve("lib/export/pdf/templates");
  compiler ??= NodeCompiler.create({
    workspace,
    fontArgs: [{ fontBlobs: fontFiles(process.cwd()).map((file) => readFileSync(file)) }],
  });
  const inputs = { style: JSON.stringify(STYLE), data: withinFonts(JSON.stringify(data), process.cwd()).text };
  const compiled = compiler.compile({ mainFilePath: path.join(workspace, template), inputs });
  const document = compiled.result;
  if (!document)
    throw new Error(
      `${template} could not be typeset: ${JSON.stringify(compiled.takeDiagnostics()?.shortDiagnostics)}`,
    );
  const output = render(compiler, document);
  // Typst remembers every layout that it has made, which over hundreds of reports is gigabytes.
  compiler.evictCache(1);
  return output;
}
