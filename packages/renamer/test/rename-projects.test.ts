// Renames across TypeScript projects. The server is shown only what a change can reach, and must miss nothing.
import { mkdirSync, rmSync, symlinkSync } from "node:fs";
import { LanguageServers } from "@multiedit/renamer";
import { workspace } from "@multiedit/testkit";
import { expect, onTestFinished, test, vi } from "vitest";
import { open } from "../../editor/test/setup.ts";

const config = (compilerOptions = {}, rest = {}) =>
  JSON.stringify({
    compilerOptions: { module: "preserve", lib: ["es5"], allowJs: true, ...compilerOptions },
    ...rest,
  });
const ALIASED = { paths: { "@lib/*": ["../lib/*"] } };

/** NAME stands where the symbol is meant, and FILE where its module is. */
const BASE = {
  ".gitignore": "node_modules\ndist\n",
  "lib/tsconfig.json": config(),
  "lib/FILE.ts": "export const NAME = 1;\n",
  "app/tsconfig.json": config(ALIASED),
  "app/package.json": "{}",
  "other/tsconfig.json": config(),
  "other/store.ts": "export const tank = 2;\n",
  "other/use.ts": 'import * as store from "./store";\nstore.tank;\n',
};
const BY_ALIAS = 'import { NAME } from "@lib/FILE";\nNAME;\n';
const PACKAGE = (entry) => JSON.stringify({ name: "lib", exports: { ".": entry } });
const REFERENCED = {
  "lib/package.json": PACKAGE("./dist/index.js"),
  "lib/tsconfig.json": config({ composite: true, outDir: "dist" }),
  "lib/index.ts": 'export * from "./FILE";\n',
  "app/tsconfig.json": config({}, { references: [{ path: "../lib" }] }),
  "app/a.ts": 'import * as lib from "lib";\nlib.NAME;\n',
};

const WAYS = {
  "an alias": { "app/a.ts": BY_ALIAS },
  "a file with a BOM and CRLF": { "app/a.ts": `\ufeff${BY_ALIAS.replaceAll("\n", "\r\n")}` },
  "a list with a brace in a comment": { "app/a.ts": 'import { // {}\n  NAME,\n} from "@lib/FILE";\nNAME;\n' },
  "a list after a default": {
    "lib/FILE.ts": "export const NAME = 1;\nexport default 1;\n",
    "app/a.ts": 'import one, { NAME } from "@lib/FILE";\nNAME + one;\n',
  },
  "a namespace": { "app/a.ts": 'import * as lib from "@lib/FILE";\nlib.NAME;\n' },
  require: { "app/a.ts": 'import lib = require("../lib/FILE");\nlib.NAME;\n' },
  "a comment's import": { "app/a.js": '/** @import { NAME } from "@lib/FILE" */\nexport {};\n' },
  "a namespace that another module hands on": {
    "lib/index.ts": 'export * as all from "./FILE";\n',
    "app/a.ts": 'import { all } from "@lib/index";\nall.NAME;\n',
  },
  "a lazy import at the end of re-exports": {
    "lib/one.ts": 'export { NAME } from "./FILE";\n',
    "lib/two.ts": 'export * from "./one";\n',
    "lib/lazy.ts": 'export declare const lazy: typeof import(/* "a" */ "./two");\n',
    "app/a.ts": 'import { lazy } from "@lib/lazy";\nlazy.NAME;\n',
  },
  "a package of the workspace": {
    "lib/package.json": PACKAGE("./index.ts"),
    "lib/index.ts": 'export * from "./FILE";\n',
    "app/a.ts": 'import * as lib from "lib";\nlib.NAME;\n',
  },
  "a reference to a project that is not built": REFERENCED,
  "a reference to a project that is built": { ...REFERENCED, "lib/dist/index.d.ts": 'export * from "./store";\n' },
  "a project that only a solution names": {
    "app/tsconfig.json": JSON.stringify({ files: [], references: [{ path: "./tsconfig.app.json" }] }),
    "app/tsconfig.app.json": config({ ...ALIASED, composite: true }),
    "app/a.ts": BY_ALIAS,
  },
  "a file that its project imports and does not list": {
    "app/tsconfig.json": config(ALIASED, { files: ["main.ts"] }),
    "app/main.ts": 'import "./a";\n',
    "app/a.ts": BY_ALIAS,
  },
  "a project whose config is broken": {
    "app/tsconfig.json": '{ "extends": "./absent", // \n',
    "app/a.ts": 'import { NAME } from "../lib/FILE";\nNAME;\n',
  },
  "files in no project": {
    "test/a.ts": 'import { NAME } from "../lib/FILE";\nNAME;\n',
    "test/.b/[id] #1.mjs": 'import { NAME } from "../../lib/FILE";\nNAME;\n',
  },
};

const filled = (files, name, file) =>
  Object.fromEntries(
    Object.entries(files).map((entry) => entry.map((text) => text.replaceAll("NAME", name).replaceAll("FILE", file))),
  );

async function start(files) {
  const cwd = workspace(filled(files, "tank", "store"), { git: true });
  mkdirSync(`${cwd}/app/node_modules`);
  symlinkSync("../../lib", `${cwd}/app/node_modules/lib`);
  const servers = new LanguageServers(cwd);
  onTestFinished(() => servers.close());
  return open(cwd, { serverFor: (path, options) => servers.serverFor(path, options) });
}

const RENAME = { path: "lib/store.ts", symbol: "tank", action: "rename", new: "vat" };
const MOVE = { path: "lib/store.ts", action: "rename", new: "lib/depot.ts" };

test.each(Object.entries(WAYS))("a name and a file are followed through %s", async (_, own) => {
  const files = { ...BASE, ...own };
  const t = await start(files);
  await t.applied(RENAME, filled(files, "vat", "store"));
  await t.applied(MOVE, filled(files, "vat", "depot"));
});

test("a global is followed into files that do not import it", async () => {
  const files = { ...BASE, "a.js": "function NAME() {}\n", "b.js": "NAME();\n", "lib/FILE.ts": "" };
  await (await start(files)).applied({ ...RENAME, path: "a.js" }, filled(files, "vat", "store"));
});

test("an import that an earlier step adds counts", async () => {
  const t = await start({ ...BASE, "app/a.ts": 'import { all } from "./b";\nall.tank;\n', "app/b.ts": "// none\n" });
  await t.applied([{ path: "app/b.ts", old: "// none", new: 'export * as all from "@lib/store";' }, RENAME], {
    "app/a.ts": 'import { all } from "./b";\nall.vat;\n',
  });
});

test("an import that an earlier step adds to a third project counts", async () => {
  const t = await start({
    ...BASE,
    "app/a.ts": 'import { tank } from "../other/b";\ntank;\n',
    "other/b.ts": "// none\n",
  });
  await t.applied([{ path: "other/b.ts", old: "// none", new: 'export * from "../lib/store";' }, RENAME], {
    "app/a.ts": 'import { vat } from "../other/b";\nvat;\n',
  });
});

test("a package's name is not turned into a path when its entry moves", async () => {
  const t = await start({
    ...BASE,
    "lib/package.json": PACKAGE("./store.ts"),
    "lib/b.ts": 'import "./store";\n',
    "app/tsconfig.json": config(),
    "app/a.ts": 'import { tank } from "lib";\nimport "../lib/store";\n',
  });
  const { details } = await t.applied(MOVE, {
    "lib/b.ts": 'import "./depot";\n',
    "app/a.ts": 'import { tank } from "lib";\nimport "../lib/depot";\n',
  });
  expect(details.warnings).toMatchObject([
    { code: "W_NOT_UPDATED", message: expect.stringContaining("imports of lib were kept") },
    { code: "W_STILL_MENTIONED", path: "lib/package.json" },
  ]);
});

test("a package that is installed between two renames counts", async () => {
  const use = (name) => `import { tank, ${name} } from "lib";\n`;
  const t = await start({ ...BASE, "lib/package.json": PACKAGE("./store.ts"), "app/a.ts": use("vat") });
  rmSync(t.path("app/node_modules/lib"));
  await t.applied(RENAME, { "app/a.ts": use("vat") });
  symlinkSync("../../lib", t.path("app/node_modules/lib"));
  await t.applied({ ...RENAME, symbol: "vat", new: "tub" }, { "app/a.ts": use("tub") });
});

test("an import that appears on disk between two renames counts", async () => {
  const t = await start({ ...BASE, "app/a.ts": 'import { all } from "./b";\nall.vat + all.tank;\n', "app/b.ts": "" });
  await t.applied(RENAME, {});
  t.write({ "app/b.ts": 'export * as all from "@lib/store";\n' });
  await t.applied(
    { ...RENAME, symbol: "vat", new: "tub" },
    { "app/a.ts": 'import { all } from "./b";\nall.tub + all.tank;\n' },
  );
});

test.each([
  ["from a module before", 'export * from "./b";\nexport * from "./store";\n'],
  ["from a module after", 'export * from "./store";\nexport * from "./b";\n'],
  ["through another barrel", 'export * from "./inner";\nexport * from "./b";\n'],
  ["by name", 'export * from "./store";\nexport { vat } from "./b";\n'],
  ["as a generator", 'export * from "./store";\nexport async function *vat() {}\n'],
  ["from an object's pattern", 'export * from "./store";\nexport const { a: vat } = { a: 1 };\n'],
  ["from an array's pattern", 'export * from "./store";\nexport const [vat] = [1];\n'],
  ["as a later variable", 'export * from "./store";\nexport const a = 1, vat = 2;\n'],
  ["as a namespace", 'export * from "./store";\nexport * as vat from "./b";\n'],
  ["from a package", 'export * from "./store";\nexport * from "casks";\n'],
  ["of its own", 'export * from "./store";\nexport const vat = 3;\n'],
])("a new name that a barrel has %s is refused", async (_, barrel) => {
  const t = await start({
    ...BASE,
    "lib/b.ts": "export const vat = 2;\n",
    ".gitignore": "node_modules\n",
    "node_modules/casks/index.d.ts": "export declare const vat: 2;\n",
    "lib/inner.ts": 'export * from "./store";\n',
    "lib/index.ts": barrel,
    "app/a.ts": 'import { tank } from "@lib/index";\ntank;\n',
  });
  await t.refused(RENAME, /in use/);
});

test("a new name that a barrel has and does not export is no obstacle", async () => {
  const barrel = 'import { vat } from "./b";\nexport * from "./store";\nexport const two = vat;\n';
  const files = {
    ...BASE,
    "lib/b.ts": "export const vat = 2;\n",
    "lib/store.more.ts": "export const vat = 3;\n",
    "lib/index.ts": barrel,
    "app/a.ts": BY_ALIAS,
  };
  await (await start(files)).applied(RENAME, filled(files, "vat", "store"));
});

test("a rename works where the server can open no socket", async () => {
  const files = { ...BASE, ...WAYS["an alias"], ...WAYS["files in no project"] };
  const t = await start(files);
  vi.stubEnv("TMPDIR", t.path("absent"));
  onTestFinished(() => vi.unstubAllEnvs());
  await t.applied(RENAME, filled(files, "vat", "store"));
  expect(Object.keys(t.tree())).not.toContain("absent/");
});
