import { parse, TomlError } from "smol-toml";
import { notValid, type Table } from "../documents";

export function parseToml(source: string): Table {
  try {
    return parse(source, { integersAsBigInt: "asNeeded" });
  } catch (error) {
    throw notValid("TOML", source, error instanceof TomlError && error.line);
  }
}
