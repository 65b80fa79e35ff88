import { expect, test } from "vitest";
import { isManifest, MANIFEST_BYTES, readManifest } from ".";
import { packageJson, read, uvLock, uvPackage, WANTED } from "./versions.fixture";

test("knows a manifest by its path", () => {
  const manifests = [
    "a/uv.lock",
    "requirements-dev.txt",
    "dev-requirements.txt",
    "a/requirements/base.txt",
    "constraints.txt",
  ];
  const others = ["my-package.json", "requirements.md", "requirements/docs/notes.txt", "uv.lock/x", "Cargo.lock"];
  expect([...manifests, ...others].filter(isManifest)).toEqual(manifests);
});

test.each([
  ["requirements.txt", "acme-agents==1.2.3 \\\n  --hash=sha256:aa\n"],
  ["uv.lock", uvLock(uvPackage("acme-agents", "1.2.3"))],
  ["package.json", packageJson({ bot: "1.2.3" })],
  ["yarn.lock", '# yarn lockfile v1\n\nbot@^1:\n  version "1.2.3"\n'],
])("%s reads the same however it was saved", async (path, source) => {
  const [plain] = await read({ [path]: source });
  expect(plain?.entries).toHaveLength(1);
  const windows = `\uFEFF${source.replaceAll("\n", "\r\n")}`;
  for (const bytes of [
    Buffer.from(windows),
    Buffer.from(windows, "utf16le"),
    Buffer.from(windows, "utf16le").swap16(),
  ]) {
    expect(await readManifest(path, bytes, WANTED)).toEqual(plain);
  }
});

const ADDRESS = "https://user:secret@example.org";

test.each([
  ["uv.lock", `version = 1\nurl = ${ADDRESS}`, "The file is not valid TOML (line 2)."],
  ["uv.lock", "version = 1\n<<<<<<< HEAD\n", "The file has an unresolved merge conflict."],
  ["uv.lock", "a = 1", "The file is TOML, but not a lock that uv wrote."],
  ["poetry.lock", "", "The file is TOML, but not a lock that Poetry wrote."],
  ["package.json", `{\n"a": "${ADDRESS}",\n}`, "The file is not valid JSON (line 3)."],
  ["package.json", "[]", "The file is JSON, but not a package.json."],
  ["package-lock.json", "{}", "The file is JSON, but not a lock that npm wrote."],
  ["pnpm-lock.yaml", `a: 1\nb: ${ADDRESS}: [`, "The file is not valid YAML (line 2)."],
  ["pnpm-lock.yaml", "a: 1", "The file is YAML, but not a lock that pnpm wrote."],
  ["yarn.lock", `a@1:\n     resolved "${ADDRESS}`, "The file is not valid as a lock of Yarn's (line 2)."],
  ["requirements.txt", `other\nsee ${ADDRESS}`, "The file is not valid as a list of requirements (line 2)."],
  ["requirements.txt", `acme-agents==${ADDRESS}`, "The requirement for acme-agents on line 1 is not valid."],
  ["requirements.txt", "PK\0\0", "The file is not text."],
  ["notes.txt", "", "The file is not a lockfile or a manifest."],
])("refuses %s with %j, and quotes none of it", async (path, source, message) => {
  await expect(read({ [path]: source })).rejects.toMatchObject({ message });
});

test("refuses a file over a limit", async () => {
  await expect(read({ "requirements.txt": "acme-agents==1\n".repeat(100_000) })).rejects.toThrow("over 500 times");
  await expect(readManifest("uv.lock", new Uint8Array(MANIFEST_BYTES + 1), WANTED)).rejects.toThrow("over 20 MB");
});
