import { join } from "node:path";
import { workspace, writeTree } from "@multiedit/testkit";
import { expect, onTestFinished, test } from "vitest";
import { LanguageServers } from "../src/index.ts";

test("the server is kept, hears of changes on disk, and is started again after it has ended", async () => {
  const a = "export const a = 1;\n";
  const use = 'import { a } from "./index";\n';
  const cwd = workspace({ "tsconfig.json": "{}", "a.ts": a, "index.ts": "export {};\n", "use.ts": use }, { git: true });
  const servers = new LanguageServers(cwd);
  onTestFinished(() => servers.close());
  const path = join(cwd, "a.ts");
  const texts = new Map([
    [path, a],
    [join(cwd, "use.ts"), use],
  ]);
  const filesRenamed = async () =>
    (await (await servers.serverFor(path)).rename({ texts, path, offset: 13 }, "b")).edits.size;
  expect(await filesRenamed()).toBe(1);
  writeTree(cwd, { "index.ts": 'export * from "./a";\n' });
  expect(await filesRenamed()).toBe(2);
  (await servers.serverFor(path)).close();
  expect(await filesRenamed()).toBe(2);
});

test("answers come in the order of their paths", async () => {
  const users = [..."bcdefghijklm"].map((name) => [`${name}.ts`, 'import { a } from "./a";\n']);
  const files = [["a.ts", "export const a = 1;\n"], ...users];
  const cwd = workspace({ "tsconfig.json": "{}", ...Object.fromEntries(files) }, { git: true });
  const servers = new LanguageServers(cwd);
  onTestFinished(() => servers.close());
  const texts = new Map(files.map(([name, text]) => [join(cwd, name), text]));
  const paths = [...texts.keys()];
  const server = await servers.serverFor(paths[0]);
  const at = { texts, path: paths[0], offset: 13 };
  expect([...(await server.rename(at, "z")).edits.keys()]).toEqual(paths);
  expect([...(await server.move(texts, paths[0], join(cwd, "z.ts"))).edits.keys()]).toEqual(paths.slice(1));
  expect((await server.references(at)).map(({ path }) => path)).toEqual(paths);
});

test("a language with no server says what to install", async () => {
  expect(await new LanguageServers("/project").serverFor("/project/a.lua")).toEqual({
    noServer: expect.stringContaining("lua-language-server"),
  });
});

test("a change does not concern files that only have the same word", async () => {
  const files = {
    "tsconfig.json": '{ "compilerOptions": { "paths": { "@/*": ["./*"] } } }',
    "a.ts": "export const a = 1;\n",
    "user.ts": 'import { a } from "@/a";\n',
    "edited.ts": "",
    "other/a.ts": "export const o = { a: 1 };\n",
    "other/use.ts": 'import * as a from "./a";\nimport fs from "node:fs";\nimport b from "a";\n',
  };
  const cwd = workspace({ ...files, ".gitignore": "node_modules\n", "node_modules/a/index.d.ts": "" }, { git: true });
  const servers = new LanguageServers(cwd);
  onTestFinished(() => servers.close());
  const scripts = Object.entries({ ...files, "edited.ts": "1;\n" }).slice(1);
  const texts = new Map(scripts.map(([name, text]) => [join(cwd, name), text]));
  const path = join(cwd, "a.ts");
  const server = await servers.serverFor(path);
  for (const subject of [{ moved: path }, { module: path, names: ["a", "b"] }])
    expect([...(await server.concerned(texts, subject)).keys()]).toEqual([...texts.keys()].slice(0, 3));
});

test("projects that stay loaded do not hide later changes", async () => {
  const a = "export const a = 1;\n";
  const use = 'import { a } from "../a/a";\n';
  const files = { "a/tsconfig.json": "{}", "a/a.ts": a, "b/tsconfig.json": "{}", "b/use.ts": use };
  const cwd = workspace(files, { git: true });
  const servers = new LanguageServers(cwd);
  onTestFinished(() => servers.close());
  const path = join(cwd, "a/a.ts");
  const user = join(cwd, "b/use.ts");
  const linesRenamed = async (text) => {
    const texts = new Map([
      [path, a],
      [user, text],
    ]);
    const { edits } = await (await servers.serverFor(path)).rename({ texts, path, offset: 13 }, "b");
    return edits.get(user).map(({ range }) => range.start.line);
  };
  expect(await linesRenamed(`\n${use}`)).toEqual([1]);
  expect(await linesRenamed(use)).toEqual([0]);
  // Changed on disk while the server has the file open with another text.
  expect(await linesRenamed(`\n${use}`)).toEqual([1]);
  writeTree(cwd, { "b/use.ts": `\n\n${use}` });
  expect(await linesRenamed(`\n\n${use}`)).toEqual([2]);
});
