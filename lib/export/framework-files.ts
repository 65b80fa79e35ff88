import type { History } from "../model/history";
import type { Assessment, Rubric } from "../model/schema";
import { frameworkJson } from "./json";
import { frameworkPreview } from "./pdf/preview";
import { reportPdf } from "./pdf/report";

interface FrameworkFile {
  name: string;
  type: string;
  make: (assessment: Assessment, rubric: Rubric, history?: History) => BodyInit | Promise<BodyInit>;
}

/** The files that stand beside each framework's page, the slowest to make first. */
export const FRAMEWORK_FILES: readonly FrameworkFile[] = [
  { name: "report.pdf", type: "application/pdf", make: reportPdf },
  { name: "og.png", type: "image/png", make: frameworkPreview },
  { name: "data.json", type: "application/json", make: (assessment, _, history) => frameworkJson(assessment, history) },
];
