import { existsSync, mkdirSync, statSync, symlinkSync } from "node:fs";
import { join, relative } from "node:path";
import { workspace } from "@multiedit/testkit";
import { expect, test } from "vitest";
import { Resolver } from "../src/index.ts";

const json = JSON.stringify;

/** The file that a specifier means in `from`. */
function resolved(cwd, from, specifier) {
  const candidates = new Resolver().candidates(join(cwd, from), specifier);
  const file = candidates.find((path) => existsSync(path) && statSync(path).isFile());
  return file && relative(cwd, file);
}

test.each([
  ["./b", "src/b.ts"],
  ["./b.js", "src/b.ts"],
  ["./b/", "src/b/index.ts"],
  ["./c.json", "src/c.json"],
  ["@/b", "src/b.ts"],
  ["@/deep/x", "other/x.ts"],
  ["src/b", "src/b.ts"],
  ["#own", "src/b.ts"],
  ["app", "src/b.ts"],
  ["../dist/b.js", "src/b.ts"],
  ["./missing", undefined],
])("%s means %s", (specifier, file) => {
  const cwd = workspace({
    "package.json": json({ name: "app", exports: "./dist/b.js", imports: { "#own": { import: "./dist/b.js" } } }),
    "base/tsconfig.json": `\uFEFF// Shared.\n${json({ compilerOptions: { baseUrl: "..", paths: { "@/*": ["src/*"], "@/deep/*": ["other/*"] } } })}`,
    "tsconfig.json": json({ extends: "./base/tsconfig.json", compilerOptions: { rootDir: "src", outDir: "dist" } }),
    ...{ "src/a.ts": "", "src/b.ts": "", "src/b/index.ts": "", "src/c.json": "", "other/x.ts": "", "dist/b.js": "" },
  });
  expect(resolved(cwd, "src/a.ts", specifier)).toBe(file);
});

test("a linked package is resolved to its source, though it has not been built", () => {
  const cwd = workspace({
    "lib/package.json": json({ name: "@x/lib", exports: { "./*": { types: "./build/*.d.ts" } } }),
    "lib/tsconfig.build.json": json({ compilerOptions: { rootDir: "code", declarationDir: "build" } }),
    "lib/code/tools.ts": "",
  });
  mkdirSync(join(cwd, "node_modules/@x"), { recursive: true });
  symlinkSync("../../lib", join(cwd, "node_modules/@x/lib"));
  expect(resolved(cwd, "app/a.ts", "@x/lib/tools")).toBe("lib/code/tools.ts");
  expect(new Resolver().isEntry(join(cwd, "lib/code/tools.ts"))).toBe(true);
});

test("a file's config is the one that lists it, through references, or else the nearest", () => {
  const cwd = workspace({
    "tsconfig.json": json({
      files: [],
      references: [{ path: "./tsconfig.app.json" }, { path: "./tsconfig.node.json" }],
    }),
    "tsconfig.app.json": json({ include: ["src"], exclude: ["**/*.test.ts"] }),
    "tsconfig.node.json": json({ include: ["vite.config.ts", "**/*.test.ts"] }),
    "broken/tsconfig.json": '{"extends": "./tsconfig.json", ',
  });
  const { configs } = new Resolver();
  const configOf = (path) => relative(cwd, configs.of(join(cwd, path)).path);
  expect(["src/new.ts", "src/a.test.ts", "vite.config.ts", "x.js", "broken/a.ts"].map(configOf)).toEqual([
    "tsconfig.app.json",
    "tsconfig.node.json",
    "tsconfig.node.json",
    "tsconfig.json",
    "broken/tsconfig.json",
  ]);
});
