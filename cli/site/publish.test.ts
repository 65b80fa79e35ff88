import { chmodSync, existsSync, mkdirSync, readdirSync, readFileSync, rmdirSync, utimesSync } from "node:fs";
import { expect, test, vi } from "vitest";
import { folderWith, withoutPrivilege, writeFiles } from "../../testing/cli";
import { checkDestination, publish } from "./publish";

test("a second build replaces its own files, and leaves those that were added", async () => {
  const folder = folderWith({
    "one/index.html": "1",
    "one/gone/index.html": "1",
    "two/index.html": "2",
    "outside.txt": "keep",
  });
  const out = `${folder}/out`;
  await publish(`${folder}/one`, out);
  writeFiles(out, {
    CNAME: "example.org",
    ".bydefault-site": `${readFileSync(`${out}/.bydefault-site`)}\n../outside.txt`,
  });
  await publish(`${folder}/two`, out);
  expect(readFileSync(`${out}/index.html`, "utf8")).toBe("2");
  expect(["out/gone", "out/CNAME", "outside.txt"].map((name) => existsSync(`${folder}/${name}`))).toEqual([
    false,
    true,
    true,
  ]);
});

test("a site that cannot be copied leaves the previous one whole", async () => {
  const folder = folderWith({ "one/index.html": "1" });
  await publish(`${folder}/one`, `${folder}/out`);
  await expect(publish(`${folder}/missing`, `${folder}/out`)).rejects.toThrow();
  expect(readdirSync(`${folder}/out`)).toEqual([".bydefault-site", "index.html"]);
  expect(readFileSync(`${folder}/out/index.html`, "utf8")).toBe("1");
});

test("builds that finish together leave one whole site", async () => {
  const names = ["a", "b", "c"];
  const folder = folderWith(
    Object.fromEntries(
      names.flatMap((name) => [
        [`${name}/index.html`, `${name}.js`],
        [`${name}/${name}.js`, ""],
      ]),
    ),
  );
  await Promise.all(names.map((name) => publish(`${folder}/${name}`, `${folder}/out`)));
  const script = readFileSync(`${folder}/out/index.html`, "utf8");
  expect(readdirSync(`${folder}/out`)).toEqual([".bydefault-site", script, "index.html"]);
});

test("a build says that it waits for another, and writes nothing until its turn", async () => {
  const folder = folderWith({ "one/index.html": "1" });
  mkdirSync(`${folder}/out/.bydefault-lock`, { recursive: true });
  const told = vi.spyOn(console, "error").mockImplementation(() => {});
  const published = publish(`${folder}/one`, `${folder}/out`);
  await vi.waitFor(
    () => expect(told).toHaveBeenCalledWith(expect.stringContaining("Waiting for another build")),
    30_000,
  );
  told.mockRestore();
  expect(readdirSync(`${folder}/out`)).toEqual([".bydefault-lock"]);
  rmdirSync(`${folder}/out/.bydefault-lock`);
  await published;
  expect(readdirSync(`${folder}/out`)).toEqual([".bydefault-site", "index.html"]);
});

test("what a power cut left behind is cleared by the next build", async () => {
  const folder = folderWith({ "one/index.html": "1", "out/.bydefault-new-x/index.html": "" });
  mkdirSync(`${folder}/out/.bydefault-lock`);
  utimesSync(`${folder}/out/.bydefault-lock`, 0, 0);
  await publish(`${folder}/one`, `${folder}/out`);
  expect(readdirSync(`${folder}/out`)).toEqual([".bydefault-site", "index.html"]);
});

test("a destination that cannot be written is refused in plain words", () => {
  const folder = folderWith({ file: "" });
  expect(() => checkDestination(`${folder}/file/out`)).toThrow(`found a file at ${folder}/file; expected a new`);
  mkdirSync(`${folder}/theirs`, { mode: 0o555 });
  chmodSync(folder, 0o755);
  for (const out of [`${folder}/theirs`, `${folder}/theirs/new/out`])
    expect(() => withoutPrivilege(() => checkDestination(out))).toThrow(
      `${out}: found a place that cannot be written (permission denied)`,
    );
});
