import { readSource, refusalByName } from "@/lib/ingest/source";
import { LIMITS } from "@/lib/model/limits";
import { reporter, type Problem } from "@/lib/model/problem";

/** The text of a file that was dropped or chosen, or null after adding the reason to `refusals`. */
export async function textOf(file: File, refusals: Problem[]): Promise<string | null> {
  const report = reporter(file.name, refusals);
  const refusal = refusalByName(file.name);
  if (refusal) {
    report(1, refusal.found, refusal.expected);
    return null;
  }
  try {
    return readSource(new Uint8Array(await file.slice(0, LIMITS.fileBytes + 1).arrayBuffer()), report);
  } catch {
    report(1, "a folder, or a file that cannot be read", "a .md or .txt file");
    return null;
  }
}
