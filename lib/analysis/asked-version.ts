import { isStable, numbersOf, readVersion } from "../model/version";
import { Query } from "./query";

export interface AskedVersion {
  /** The reader's version in its bare form, for links. Null where they gave none that can be read. */
  version: string | null;
  notices: string[];
}

/** Reads `v`. */
export function askedVersion(search: string): AskedVersion {
  const typed = new Query(search).text("v").trim();
  const version = readVersion(typed);
  if (!version) {
    const refusal = `“${typed.slice(0, 60)}” is not an exact version, so it is left out. Give the one in your lock file, such as 1.6.1, not a range.`;
    return { version, notices: typed ? [refusal] : [] };
  }
  if (!isStable(version) || numbersOf(version).length > 2) return { version, notices: [] };
  const whole = [...numbersOf(version), 0, 0].slice(0, 3).join(".");
  return { version: whole, notices: [`${version} is taken as ${whole}. A later patch may differ.`] };
}
