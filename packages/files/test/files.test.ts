import { symlinkSync } from "node:fs";
import { homedir } from "node:os";
import { join } from "node:path";
import { workspace } from "@multiedit/testkit";
import { expect, test } from "vitest";
import { locate, memoryFiles, nodeFiles, parseGlob } from "../src/index.ts";
import { expandPath } from "../src/paths.ts";

test.each([
  ["**/*.ts", ".hidden/a.ts", true],
  ["*.ts", "src/a.ts", false],
  ["./src/*.{ts,py}", "src/a.py", true],
  ["**/[id]/(shop)/*.ts", "app/[id]/(shop)/p.ts", true],
  ["**/[id]/(shop)/*.ts", "app/i/shop/p.ts", false],
  ["**/[[...slug]]/*.ts", "app/[[...slug]]/p.ts", true],
  ["**/+page.*", "routes/+page.svelte", true],
  ["**/$id.*", "routes/$id.tsx", true],
  ["**/@modal/*", "app/@modal/p.ts", true],
  ["*a|b", "xa", false],
  ["!*.ts", "a.py", false],
  ["src/a.ts", "src/a.ts", true],
  ["src/", "src/a.ts", false],
])("the glob %s on %s is %s", (pattern, path, expected) => {
  expect(parseGlob("/w", pattern).matches(join("/w", path))).toBe(expected);
});

const tree = { ".gitignore": "out/\n", "out/a": "", "node_modules/b": "", "src/c": "" };

test("git decides what is visible in a repository", async () => {
  const root = workspace(tree, { git: true });
  const expected = [".gitignore", "node_modules/b", "src/c"].map((path) => join(root, path));
  expect((await nodeFiles.list(root, root)).sort()).toEqual(expected);
  expect(await nodeFiles.list(join(root, "out"), root)).toEqual([]);
  expect(await nodeFiles.list(join(root, ".git"), root)).toEqual([]);
});

test("outside git a walk skips node_modules", async () => {
  const root = workspace(tree);
  expect((await nodeFiles.list(root, root)).sort()).toEqual([".gitignore", "out/a", "src/c"].map((p) => join(root, p)));
  expect(await nodeFiles.list(join(root, "node_modules"), root)).toEqual([]);
});

test("a real path goes through links, also to what is not there yet", async () => {
  const root = workspace({ "real/a": "" });
  symlinkSync("real", join(root, "folder"));
  symlinkSync("folder/new", join(root, "dangling"));
  expect(await nodeFiles.realPath(join(root, "folder/x/y"))).toBe(join(root, "real/x/y"));
  expect(await nodeFiles.realPath(join(root, "dangling"))).toBe(join(root, "real/new"));
});

test.each([
  ["@a.txt", "/w/a.txt"],
  ["@types/new.ts", "/w/@types/new.ts"],
  ["~/x", join(homedir(), "x")],
  ["Café/l'été 9.00 AM.txt", "/w/Cafe\u0301/l\u2019été 9.00\u202fAM.txt"],
  ["it's", "/w/it's"],
  ["né'w", "/w/né'w"],
])("%s is found as %s", async (spelled, expected) => {
  const names = ["a.txt", "@types/a.ts", "Cafe\u0301/l\u2019été 9.00\u202fAM.txt", "it's", "it\u2019s"];
  const files = memoryFiles(Object.fromEntries(names.map((name) => [name, ""])), "/w");
  expect(await locate(files, "/w", spelled)).toBe(expected);
});

test.each([
  ["@src/a.ts", "/w/src/a.ts"],
  ["@src/new/a.ts", "/w/@src/new/a.ts"],
  ["@new.ts", "/w/@new.ts"],
  ["@modal/page.tsx", "/w/@modal/page.tsx"],
  ["@/w/src/a.ts", "/w/src/a.ts"],
  ["@../w/src/a.ts", "/w/src/a.ts"],
  ["file:///w/a%20b.ts", "/w/a b.ts"],
  ["@file:///w/src/a.ts", "/w/src/a.ts"],
])("%s means %s", async (spelled, expected) => {
  expect(await locate(memoryFiles({ "src/a.ts": "" }, "/w"), "/w", spelled)).toBe(expected);
});

test.each([
  ["/c/Users/a.ts", "C:/Users/a.ts"],
  ["/mnt/d/a.ts", "D:/a.ts"],
  ["/cygdrive/e", "E:/"],
  ["/code/a.ts", "/code/a.ts"],
  ["~\\a.ts", `${homedir()}\\a.ts`],
  ["file:///C:/a.ts", "C:\\a.ts"],
])("on Windows, %s means %s", (spelled, expected) => {
  expect(expandPath(spelled, true)).toBe(expected);
});

test("a glob of many stars ends, and a huge one is refused", () => {
  expect(() => parseGlob("/w", `${"*a".repeat(30)}*b`).matches(`/w/${"a".repeat(250)}`)).toThrow(/too long/);
  expect(() => parseGlob("/w", "{a,b}".repeat(16_000))).toThrow(/at most 10000 characters/);
});

test.each([
  ["**/a", "/w/a"],
  ["é?", "/w/é😀"],
  ["{a", "/w/{a"],
  ["*/[id]/(group)/*.ts", "/w/app/[id]/(group)/.a.ts"],
  ["{a,b/*}/{1..3}", "/w/b/c/2"],
])("%s matches %s", (glob, path) => {
  expect(parseGlob("/w", glob).matches(path)).toBe(true);
  expect(parseGlob("/w", glob).matches(`${path}x`)).toBe(false);
});
