// Moves in Go, Rust and Java. `editor/test/tools/judged-compiled.test.ts` has their compilers judge random ones.
import { expect, test } from "vitest";
import { open } from "../../editor/test/setup.ts";

const move = (symbol, from, path) => ({ path, source: { path: from, symbol, move: true } });
const rename = (path, to) => ({ path, action: "rename", new: to });

const LICENCE = "// Copyright 2026 The Authors.\n\n";
const GO = {
  "go.mod": "module ex/m\n",
  "a/a.go": `${LICENCE}package a\n\nconst size = 2\n\ntype T struct{ n int }\n\nfunc Get() int { return size }\n\nfunc Twice() int { return size * 2 }\n`,
  "a/t.go": `${LICENCE}package a\n\nimport "fmt"\n\nfunc (t T) String() string { return fmt.Sprint(t.n) }\n`,
  "main.go": 'package main\n\nimport "ex/m/a"\n\nvar b a.T\n\nfunc main() {}\n',
};

test("a Go type takes its methods and its licence along, and gets an alias where its package's name is taken", async () => {
  await (await open(GO)).applied(move("T", "a/a.go", "b/b.go"), {
    "b/b.go": `${LICENCE}package b\n\nimport "fmt"\n\nfunc (t T) String() string { return fmt.Sprint(t.n) }\n\ntype T struct{ n int }\n`,
    "a/t.go": `${LICENCE}package a\n`,
    "main.go": 'package main\n\nimport (\n\tbpkg "ex/m/b"\n)\n\nvar b bpkg.T\n\nfunc main() {}\n',
  });
});

test.each([
  ["an unexported name of both sides", {}, move("Get", "a/a.go", "b/b.go"), /unexported size/],
  ["a method alone", {}, move("T.String", "a/t.go", "b/b.go"), /Move T instead/],
  [
    "an unexported field",
    { "a/c.go": "package a\n\nvar N = T{}.n\n" },
    move("T", "a/a.go", "b/b.go"),
    /field or method n/,
  ],
  [
    "a circle",
    { "a/c.go": "package a\n\nfunc F() { Get() }\n\nfunc G() { F() }\n" },
    move("F", "a/c.go", "b/b.go"),
    /circle/,
  ],
  ["an internal package", {}, rename("a", "x/internal/a"), /internal/],
  [
    "a package of tests",
    { "a/a_test.go": "package a_test\n\nfunc F() {}\n" },
    move("F", "a/a_test.go", "a/f.go"),
    /only for tests/,
  ],
  [
    "another init",
    { "b/i.go": "package b\n\nfunc init() {}\n" },
    move("T", "a/a.go", "b/b.go"),
    /would now run the `init`/,
  ],
  [
    "a broken importer",
    { "c.go": 'package main\n\nimport "ex/m/a"\n\nvar c = a.T{\n' },
    move("T", "a/a.go", "b/b.go"),
    /c\.go cannot be parsed/,
  ],
])("Go refuses %s", async (_, more, step, pattern) => {
  await (await open({ ...GO, ...more })).refused(step, pattern);
});

test("a Go package that has an init goes on being imported", async () => {
  const t = await open({ ...GO, "a/i.go": "package a\n\nfunc init() {}\n" });
  await t.applied(move("T", "a/a.go", "c/c.go"), {});
  expect(t.tree()["main.go"]).toContain('\t_ "ex/m/a"\n\t"ex/m/c"\n');
});

test("Go is warned of a package that is not imported, and of an import that is not used", async () => {
  const t = await open({ ...GO, "a/v.go": "package a\n\nvar log T\n" });
  const { text } = await t.applied({ path: "a/t.go", old: "fmt.Sprint(t.n)", new: "strconv.Itoa(log.n)" }, {});
  expect(text).toMatch(/W_UNDEFINED.*nothing defines strconv \(line 7\)\n.*W_UNUSED_IMPORT.*fmt/);
});

const RUST = {
  "Cargo.toml": '[package]\nedition = "2021"\n',
  "src/lib.rs": "pub mod a;\n",
  "src/a.rs":
    "use std::fmt::Write;\n\nconst N: u8 = 1;\n\npub struct S {\n    n: u8,\n}\n\nimpl S {\n    fn new() -> S {\n        S { n: self::N }\n    }\n}\n\npub fn show(text: &mut String) {\n    text.write_char(S::new().n as char).unwrap();\n}\n",
};

test("a Rust type takes its impl along, keeps its public path, and opens what the other side uses", async () => {
  const t = await open(RUST);
  await t.applied(move("S", "src/a.rs", "src/b.rs"), { "src/lib.rs": "pub mod a;\nmod b;\n" });
  expect(t.tree()["src/a.rs"]).toMatch(/pub use crate::b::S;\n\npub\(crate\) const N/);
  expect(t.tree()["src/b.rs"]).toMatch(/pub\(crate\) n: u8[\s\S]*pub\(crate\) fn new[\s\S]*crate::a::N/);
});

test("a Rust function in a child module gets the trait that it calls, and opens nothing", async () => {
  const t = await open(RUST);
  await t.applied(move("show", "src/a.rs", "src/a/show.rs"), {});
  expect(t.tree()["src/a/show.rs"]).toMatch(/use std::fmt::Write;\nuse crate::a::S;\n\npub fn show/);
  expect(t.tree()["src/a.rs"]).not.toMatch(/pub\(|Write/);
});

test.each([
  ["the edition of 2015", { "Cargo.toml": "[package]\n" }, "src/b.rs", /edition/],
  ["a folder that is no module", {}, "src/x/b.rs", /no module of this crate/],
  [
    "other conditions",
    { "src/lib.rs": "pub mod a;\n#[cfg(unix)]\nmod b;\n", "src/b.rs": "fn b() {}\n" },
    "src/b.rs",
    /other conditions/,
  ],
])("Rust refuses %s", async (_, more, target, pattern) => {
  await (await open({ ...RUST, ...more })).refused(move("S", "src/a.rs", target), pattern);
});

const JAVA = {
  "src/a/A.java": "package a;\n\npublic class A {\n  public static int n = new B().n;\n}\n",
  "src/a/B.java": "package a;\n\n/** See {@link a.A}. */\npublic class B {\n  public int n;\n}\n",
  "src/m/M.java": "package m;\n\nimport a.*;\nimport static a.A.n;\n\nclass M {\n  A one;\n  a.A two;\n}\n",
};

test("a Java class gets its package and imports, and so do its users", async () => {
  await (await open(JAVA)).applied(rename("src/a/A.java", "src/b/A.java"), {
    "src/b/A.java": "package b;\n\nimport a.B;\n\npublic class A {\n  public static int n = new B().n;\n}\n",
    "src/a/B.java": JAVA["src/a/B.java"].replace("a.A", "b.A"),
    "src/m/M.java":
      "package m;\n\nimport a.*;\nimport b.A;\nimport static b.A.n;\n\nclass M {\n  A one;\n  b.A two;\n}\n",
  });
});

test("a package-private Java class is refused, and such a field is named", async () => {
  const step = rename("src/a/A.java", "src/b/A.java");
  const hidden = await open({ ...JAVA, "src/a/B.java": "package a;\n\nclass B {}\n" });
  await hidden.refused(step, /B is package-private/);
  const t = await open({ ...JAVA, "src/a/B.java": "package a;\n\npublic class B {\n  int n;\n}\n" });
  expect((await t.applied(step, {})).text).toMatch(/W_NOT_UPDATED.*B\.n at src\/b\/A\.java/);
});

test.each([
  ["a.py", "import os\n\n\ndef f():\n    return os.sep\n\n\nX = 1\n", "X = 1\n"],
  ["a.ts", 'import { b } from "./b.ts";\n\nfunction f() {\n  b();\n}\n\nexport {};\n', "export {};\n"],
  ["a.go", 'package a\n\nimport "os"\n\nfunc f() { os.Exit(1) }\n', "package a\n"],
  ["a.rs", "use std::fs;\n\nfn f() {\n    fs::read(1);\n}\n\nfn g() {}\n", "fn g() {}\n"],
  ["A.java", "import java.util.List;\n\nclass A {\n  void f(List<A> all) {}\n}\n", "class A {\n}\n"],
])("a symbol that is deleted from %s takes its imports along", async (path, before, after) => {
  const t = await open({ [path]: before, "b.ts": "export function b() {}\n" });
  await t.applied({ path, symbol: "f", action: "delete" }, { [path]: after });
});

test("an import that is there for its effect stays when its last user is deleted", async () => {
  const t = await open({
    "a.ts": 'import { b } from "./b.ts";\n\nfunction f() {\n  b();\n}\n',
    "b.ts": 'console.log("loaded");\nexport function b() {}\n',
  });
  await t.applied({ path: "a.ts", symbol: "f", action: "delete" }, { "a.ts": 'import { b } from "./b.ts";\n' });
});
