import { expect, test } from "vitest";
import { need } from "../../testing/minimums";
import { availabilityAt, describeMinimum } from "./minimum";

const KESTREL = { package: "pkg:pypi/kestrel", version: "2.0.0" };
const from = need("pkg:pypi/kestrel", "1.4.0", "2.0.0", ["1.0.0", "1.3.9", "timeout"]);
const by = need("pkg:pypi/kestrel", "1.4.0", "2.0.0");
const other = need("pkg:npm/%40kestrel/tools", "0.3.0", "0.9.0", ["0.1.0", "0.2.0", "Box"]);
const minimum = (needs, unplaced = []) => ({ needs, unplaced });

test.each([
  [minimum([from]), "from 1.4.0"],
  [minimum([by]), "by 1.4.0"],
  [minimum([{ ...from, exact: false }]), "by 1.4.0"],
  [minimum([by, other]), "by 1.4.0 and from @kestrel/tools 0.3.0"],
  [minimum([from], ["Exporter"]), null],
  [undefined, null],
])("wording %#", (given, words) => {
  expect(describeMinimum(given, KESTREL)).toBe(words);
});

test.each([
  ["at the first release", minimum([from]), "1.4", "present"],
  ["later", minimum([from]), "1.10.0", "present"],
  ["just before", minimum([from]), "1.3.9", "missing"],
  ["at the oldest that was read", minimum([from]), "1.0.0", "missing"],
  ["before that", minimum([from]), "0.9.0", "older"],
  ["in a pre-release of the first", minimum([from]), "1.4.0rc1", "older"],
  ["before a by", minimum([by]), "1.3.9", "older"],
  ["after the last that was read", minimum([from]), "2.0.1", "newer"],
  ["with a companion", minimum([from, other]), "1.5.0", "elsewhere"],
  ["with a companion, at the assessed release", minimum([other]), "2.0.0", "elsewhere"],
  ["with a companion, where its own part is missing", minimum([from, other]), "1.2.0", "missing"],
  ["with a name that was not found", minimum([from], ["Exporter"]), "1.5.0", "unread"],
  ["with such a name, where another is missing", minimum([from], ["Exporter"]), "1.2.0", "missing"],
  ["without a minimum", undefined, "1.5.0", "unread"],
  ["without a minimum, at the assessed release", undefined, "2.0.0", "present"],
])("%s", (_, given, version, answer) => {
  const { status, why } = availabilityAt(given, KESTREL, version);
  expect(why ?? status).toBe(answer);
});

test("other packages are named whatever the answer", () => {
  for (const version of ["0.1", "1.2", "1.5", "3.0"])
    expect(availabilityAt(minimum([from, other]), KESTREL, version).others).toEqual([other]);
});
