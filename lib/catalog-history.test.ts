import { expect, test } from "vitest";
import { historyOf } from "./catalog-history";

const record = (version) => ({ version, date: "2026-10-04", program: "frameworks/k/plain.py", observations: [] });

test.each([
  ["1.0.4", "1.0.5", [], true],
  ["1.0.4", "1.1.0", [], true],
  ["1.9.4", "2.0.0", [], true],
  ["1.0.4", "1.1.0", ["1.0.5"], false],
  ["1.0.4", "1.0.6", [], false],
  ["1.0.4", "1.1.1", [], false],
  ["1.0.4", "1.2.0", [], false],
])("%s and %s, where the index also lists %j, are neighbours: %s", (earlier, later, others, adjacent) => {
  const days = Object.fromEntries([earlier, later, ...others].map((version) => [version, "2026-01-01"]));
  const { releases } = historyOf({ slug: "k", version: later, released: null }, [later, earlier].map(record), days);
  expect(releases).toMatchObject([
    { version: earlier, adjacent: false },
    { version: later, adjacent },
  ]);
});
