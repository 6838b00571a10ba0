// Each supported language server, from cold.
import { existsSync } from "node:fs";
import { join } from "node:path";
import { readTree, workspace } from "@multiedit/testkit";
import { expect, test } from "vitest";
import { trusted } from "../trusted.ts";

const rename = (path, symbol, name) => ({ path, symbol, action: "rename", new: name });
const holding = (text) => expect.stringContaining(text);

test("gopls renames a field, gofmt realigns its neighbour, and that one's anchor holds", async () => {
  const t = await trusted({
    "go.mod": "module m\n\ngo 1.21\n",
    "a.go": "package m\n\ntype T struct {\n\tA  int\n\tBb int\n}\n",
    "b.go": "package m\n\nvar N = T{}.A\n",
  });
  const [from] = /5#\w\w/.exec((await t.editor.read({ path: "a.go" })).text);
  await t.applied(rename("a.go", "T.A", "Area"), {
    "a.go": holding("\tArea int\n\tBb   int\n"),
    "b.go": holding(".Area"),
  });
  await t.applied({ path: "a.go", from, new: "\tCc bool" }, { "a.go": holding("\tArea int\n\tCc   bool\n}") });
  await t.tried({ path: "a.go", old: "Area", new: "Size" }, /W_TYPE\] b\.go:3 /);
  expect((await t.applied({ path: "b.go", action: "rename", new: "c.go" })).text).not.toContain("W_TYPE");
});

test("gofmt formats many files of a call together, and a broken one costs the others nothing", async () => {
  const names = Array.from({ length: 600 }, (_, n) => `p${n % 7}/f${n}.go`);
  const filesWith = (code) => Object.fromEntries(names.map((name, n) => [name, `package p\n\nvar V${n} = ${code}\n`]));
  const t = await trusted({ ...filesWith("old"), "p0/broken.go": "package p\n\nvar B = old\n\nfunc (\n" });
  const { text } = await t.applied({ glob: "**/*.go", old: "old", new: "1+2", count: "all" }, filesWith("1 + 2"));
  expect([readTree(t.cwd)["p0/broken.go"], text]).toEqual([holding("1+2"), holding("gofmt failed")]);
});

const CRATE = {
  "Cargo.toml": '[package]\nname = "m"\nversion = "0.1.0"\nedition = "2021"\n',
  ".gitignore": "target\nCargo.lock\n",
  "src/lib.rs": "mod tank;\n\npub fn go() -> u8 {\n    tank::fill()\n}\n",
  "src/tank.rs": "pub fn fill() -> u8 {\n    1\n}\n",
};

test("rust-analyzer is waited for, with progress, and a module's name takes its file along", async () => {
  const t = await trusted(CRATE);
  const progress = [];
  const { text } = await t.edit(rename("src/tank.rs", "fill", "top_up"), {
    onProgress: (words) => progress.push(words),
  });
  expect([text, progress]).toEqual([
    holding("2 matches in 2 file(s)"),
    expect.arrayContaining([holding("rust-analyzer: ")]),
  ]);
  await t.applied(
    { path: "src/lib.rs", old: "tank", action: "rename", new: "vat" },
    { "src/lib.rs": holding("vat::top_up"), "src/vat.rs": holding("top_up") },
  );
  await t.tried({ path: "src/vat.rs", old: "()", new: "(n: u8)" }, /W_TYPE\] src\/lib\.rs:4 /);
});

test("a Rust file moves with its `mod` line, or that is named", async () => {
  const t = await trusted(CRATE);
  await t.applied({ path: "src/tank.rs", action: "rename", new: "src/vat.rs" }, { "src/lib.rs": holding("mod vat;") });
  const { text } = await t.applied({ path: "src/vat.rs", action: "rename", new: "src/more/vat.rs" });
  expect(text).toContain("[W_NOT_UPDATED] `mod vat;` is left in src/lib.rs");
});

test("jdtls takes a class's file along, and undo brings it back", async () => {
  const t = await trusted({
    "src/Tank.java": "public class Tank {}\n",
    "src/Use.java": "class Use {\n  Tank tank;\n}\n",
  });
  await t.applied(rename("src/Tank.java", "Tank", "Vat"), {
    "src/Vat.java": "public class Vat {}\n",
    "src/Use.java": holding("Vat tank"),
  });
  expect(existsSync(join(t.cwd, "src/Tank.java"))).toBe(false);
  await t.editor.undo();
  expect(existsSync(join(t.cwd, "src/Tank.java"))).toBe(true);
});

test("clangd reaches a caller with no compile_commands.json, and what it cannot see is named", async () => {
  const t = await trusted({
    "t.h": "int fill(void);\n",
    "t.c": '#include "t.h"\nint fill(void) { return 1; }\n',
    "use.c": '#include "t.h"\nint go(void) { return fill(); }\n',
    "off.c": "#if 0\nint off(void) { return fill(); }\n#endif\n",
  });
  const { text } = await t.applied(
    { path: "t.c", old: "fill", action: "rename", new: "top_up" },
    { "t.h": holding("top_up"), "use.c": holding("top_up") },
  );
  expect(text).toMatch(/W_NOT_UPDATED.*off\.c/);
  await t.tried({ path: "use.c", old: "top_up()", new: "top_up(1)" }, /W_TYPE\] use\.c:2 /);
});

test("Pyright renames, and its errors arrive", async () => {
  const t = await trusted({ "a.py": "def fill(n: int):\n    return n\n", "b.py": "from a import fill\n\nfill(1)\n" });
  await t.applied(rename("a.py", "fill", "top_up"), { "b.py": "from a import top_up\n\ntop_up(1)\n" });
  await t.tried({ path: "a.py", old: "int", new: "str" }, /W_TYPE\] b\.py:3 /);
  await t.tried({ path: "a.py", old: "int", new: "float" }, /types: ok/);
});

const POM = `<project><modelVersion>4.0.0</modelVersion><groupId>m</groupId><artifactId>m</artifactId><version>1</version></project>\n`;
const CALLER = '#include "t.h"\nint go(void) { return fill(); }\n';

/** For each server: a project of the kind in which it would leave files, a rename, and the other file that it changes. */
const PROJECTS = {
  jdtls: () => [
    {
      "pom.xml": POM,
      "src/main/java/Tank.java": "public class Tank {\n  void fill() {}\n}\n",
      "src/main/java/Use.java": "class Use {\n  void go(Tank tank) {\n    tank.fill();\n  }\n}\n",
    },
    rename("src/main/java/Tank.java", "fill", "top_up"),
    "src/main/java/Use.java",
  ],
  "rust-analyzer": () => [
    { ...CRATE, ".gitignore": "", "build.rs": "fn main() {}\n" },
    rename("src/tank.rs", "fill", "top_up"),
    "src/lib.rs",
  ],
  clangd: (cwd) => [
    {
      "t.h": "int fill(void);\n",
      "use.c": CALLER,
      "compile_commands.json": JSON.stringify([{ directory: cwd, file: "use.c", command: "cc -c use.c" }]),
    },
    { path: "use.c", old: "fill", action: "rename", new: "top_up" },
    "t.h",
  ],
  pyright: () => [
    { "a.py": "def fill():\n    pass\n", "b.py": "from a import fill\n" },
    rename("a.py", "fill", "top_up"),
    "b.py",
  ],
};

const older = (program) => join(process.env.OLDER_TOOLS, program);

test.each([
  ["jdtls", "the current", {}],
  ["jdtls", "an older", { java: [older("bin/jdtls")] }],
  ["rust-analyzer", "the current", {}],
  ["clangd", "the current", {}],
  ["clangd", "an older", { c: [older("bin/clangd")] }],
  ["pyright", "an older", { python: [older("pyright/node_modules/.bin/pyright-langserver"), "--stdio"] }],
])("%s in %s version renames, and leaves no file in the project", async (name, _, languageServers) => {
  const cwd = workspace({}, { git: true });
  const [files, step, user] = PROJECTS[name](cwd);
  const t = await trusted(cwd, { languageServers });
  t.write(files);
  await t.applied(step, { [user]: holding("top_up") });
  await t.close();
  // For a Maven project, jdtls makes the empty folders `target/classes` and `target/test-classes`.
  const present = Object.keys(readTree(cwd)).filter((name) => !/^target\/(test-)?classes\/$/.test(name));
  expect(present.sort()).toEqual(Object.keys(files).sort());
});
