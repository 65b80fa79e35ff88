import { existsSync, readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { folderWith, writeFiles } from "../../testing/cli";
import { publish } from "./publish";

test("a second build replaces its own files, and leaves those that were added", () => {
  const folder = folderWith({
    "one/index.html": "1",
    "one/gone/index.html": "1",
    "two/index.html": "2",
    "outside.txt": "keep",
  });
  const out = `${folder}/out`;
  publish(`${folder}/one`, out);
  writeFiles(out, {
    CNAME: "example.org",
    ".bydefault-site": `${readFileSync(`${out}/.bydefault-site`)}\n../outside.txt`,
  });
  publish(`${folder}/two`, out);
  expect(readFileSync(`${out}/index.html`, "utf8")).toBe("2");
  expect(["out/gone", "out/CNAME", "outside.txt"].map((name) => existsSync(`${folder}/${name}`))).toEqual([
    false,
    true,
    true,
  ]);
});

test("a site that cannot be copied leaves the previous one whole", () => {
  const folder = folderWith({ "one/index.html": "1" });
  publish(`${folder}/one`, `${folder}/out`);
  expect(() => publish(`${folder}/missing`, `${folder}/out`)).toThrow();
  expect(readFileSync(`${folder}/out/index.html`, "utf8")).toBe("1");
});
