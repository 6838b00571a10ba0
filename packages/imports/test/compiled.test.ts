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

const LOUD_INIT = 'package a\n\nimport "os"\n\nfunc init() { os.Clearenv() }\n';
const COUNTED = {
  "a/n.go":
    "package a\n\nvar First = Next()\n\nvar Second = Next()\n\nvar N int\n\nfunc Next() int {\n\tN++\n\treturn N\n}\n\nfunc init() { Next() }\n",
};

test("a Go type takes its methods and its licence along, and gets an alias where its package's name is taken", async () => {
  await (await open(GO)).applied(move("T", "a/a.go", "b/b.go"), {
    "b/b.go": `${LICENCE}package b\n\nimport "fmt"\n\nfunc (t T) String() string { return fmt.Sprint(t.n) }\n\ntype T struct{ n int }\n`,
    "a/t.go": `${LICENCE}package a\n`,
    "main.go": 'package main\n\nimport bpkg "ex/m/b"\n\nvar b bpkg.T\n\nfunc main() {}\n',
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
  ["a file that is never built", {}, move("T", "a/a.go", "a/_t.go"), /other build constraints/],
  ["a folder under vendor", {}, move("T", "a/a.go", "vendor/b/b.go"), /through vendor/],
  ["text that moves twice", {}, [move("T", "a/a.go", "b/b.go"), move("T", "b/b.go", "c/c.go")], /moves twice/],
  [
    "a package of tests",
    { "a/a_test.go": "package a_test\n\nfunc F() {}\n" },
    move("F", "a/a_test.go", "a/f.go"),
    /only for tests/,
  ],
  [
    "another init",
    { "b/i.go": LOUD_INIT.replace("package a", "package b") },
    move("T", "a/a.go", "b/b.go"),
    /now load b/,
  ],
  ["a variable that calls code", COUNTED, move("First", "a/n.go", "b/b.go"), /`var First.*at another time/],
  ["another order of variables", COUNTED, move("First", "a/n.go", "a/z.go"), /in another order/],
  ["another order in one file", COUNTED, move("First", "a/n.go", "a/n.go"), /in another order/],
  [
    "a file's name that puts its init last",
    { ...COUNTED, "a/i.go": LOUD_INIT },
    rename("a/i.go", "a/z.go"),
    /another order/,
  ],
  [
    "a variable that an init sets up",
    { "a/v.go": "package a\n\nvar Level int\n\nfunc init() { Level = 2 }\n" },
    move("Level", "a/v.go", "b/b.go"),
    /may set up Level/,
  ],
  [
    "one of two declarations for different builds",
    { "a/o_linux.go": "package a\n\nconst OS = 1\n", "a/o_windows.go": "package a\n\nconst OS = 2\n" },
    move("OS", "a/o_linux.go", "b/o_linux.go"),
    /o_windows\.go declares OS too/,
  ],
  [
    "a key that may be a field",
    {
      "a/k.go":
        'package a\n\nimport "net/http"\n\nconst Accept = "a"\n\nfunc H() any { return http.Header{Accept: nil} }\n',
    },
    move("Accept", "a/k.go", "b/b.go"),
    /key Accept at a\/k\.go:\d+ may be a field/,
  ],
  [
    "text and its file that go to two packages",
    {},
    [move("T", "a/a.go", "b/b.go"), rename("a/a.go", "c/a.go")],
    /Use two calls/,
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

test.each([
  ["calls another package", LOUD_INIT, true],
  ["has a blank import", 'package a\n\nimport _ "image/png"\n', true],
  ["only fills its own table", "package a\n\nvar table [2]int\n\nfunc init() { table[1] = 1 }\n", false],
])("a Go package goes on being imported only if loading it has an effect: it %s", async (_, text, stays) => {
  const t = await open({ ...GO, "a/i.go": text });
  await t.applied(move("T", "a/a.go", "c/c.go"), {});
  expect(t.tree()["main.go"]).toContain(stays ? 'import (\n\t_ "ex/m/a"\n\t"ex/m/c"\n)' : 'import "ex/m/c"\n');
});

test.each([
  ["type", 'import pkgtype "ex/m/type"'],
  ["a/v2", 'import v2 "ex/m/a/v2"'],
])("a new Go package in %s is imported under an alias", async (folder, line) => {
  const t = await open(GO);
  expect((await t.applied(move("T", "a/a.go", `${folder}/t.go`), {})).text).not.toContain("W_");
  expect(t.tree()["main.go"]).toContain(line);
});

test.each([
  ["a/t.go", "b/t.go", true],
  ["a", "b", true],
  ["a/t.go", "a/u.go", false],
])("nothing follows %s to %s by `source`, which is said if it matters", async (from, path, isSaid) => {
  const { text } = await (await open(GO)).applied({ path, source: { path: from, move: true } }, {});
  expect(/W_NOT_UPDATED.*by `rename`/.test(text)).toBe(isSaid);
});

test("a Go variable moves if its value is the same whenever it is made", async () => {
  const text = 'package a\n\nimport "errors"\n\nvar ErrGone = errors.New("gone")\n';
  await (await open({ ...GO, ...COUNTED, "a/e.go": text })).applied(move("ErrGone", "a/e.go", "b/b.go"), {
    "b/b.go": text.replace("package a", "package b"),
  });
});

test("the keys of a Go map follow, and those of a struct stay", async () => {
  const text = (key) =>
    `type M map[int]int\n\ntype S struct{ Key int }\n\nfunc F() (M, S) { return M{${key}: 1}, S{Key: ${key}} }\n`;
  const t = await open({ ...GO, "a/k.go": `package a\n\nconst Key = 1\n\n${text("Key")}` });
  await t.applied(move("Key", "a/k.go", "b/b.go"), { "a/k.go": `package a\n\nimport "ex/m/b"\n\n${text("b.Key")}` });
});

test("a Go import whose name is not in its path follows, if only one can be meant", async () => {
  const imports = 'package a\n\nimport "x.org/fast-json-lib"\n';
  const code = "\nfunc F() { fjson.Read() }\n";
  await (await open({ ...GO, "a/j.go": imports + code })).applied(move("F", "a/j.go", "a/f.go"), {
    "a/j.go": "package a\n",
    "a/f.go": `package a\n\nimport fjson "x.org/fast-json-lib"\n${code}`,
  });
  const two = `${imports}import "x.org/slow-xml-lib"\n${code}\nfunc G() { sxml.Read() }\n`;
  await (await open({ ...GO, "a/j.go": two })).refused(move("F", "a/j.go", "a/f.go"), /is fjson cannot be told/);
});

test("a Go import keeps its comment and its group when its folder moves", async () => {
  const main = (own) =>
    `package main\n\nimport (\n\t"fmt"\n\n${own}\n\n\t"x.org/y"\n)\n\nvar _ = fmt.Sprint(a.T{}, m.M, y.Y)\n`;
  const t = await open({
    ...GO,
    "a/i.go": LOUD_INIT,
    "m/m.go": "package m\n\nconst M = 1\n",
    "main.go": main('\t"ex/m/a" // why\n\t"ex/m/m"'),
  });
  const { text } = await t.applied(rename("a", "z/a"), { "main.go": main('\t"ex/m/m"\n\t"ex/m/z/a" // why') });
  expect(text).toMatch(/W_NOT_UPDATED.*another turn in z\/a/);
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

test("two Rust items that use each other go to two modules in one call", async () => {
  const t = await open({
    ...RUST,
    "src/a.rs": "struct P(u8);\n\nfn make() -> P {\n    self::P(1)\n}\n\npub fn one() -> u8 {\n    make().0\n}\n",
  });
  await t.applied([move("make", "src/a.rs", "src/b.rs"), move("P", "src/a.rs", "src/c.rs")], {
    "src/a.rs": "use crate::b::make;\n\npub fn one() -> u8 {\n    make().0\n}\n",
    "src/b.rs": "use crate::c::P;\n\npub(crate) fn make() -> P {\n    crate::c::P(1)\n}\n",
    "src/c.rs": "pub(crate) struct P(pub(crate) u8);\n",
  });
});

test("a Rust list that keeps one name loses its braces, and a doubtful import is marked where unused ones are denied", async () => {
  const t = await open({
    ...RUST,
    "src/lib.rs": "#![deny(warnings)]\npub mod a;\n",
    "src/a.rs":
      "use std::cmp::Ordering::*;\nuse std::io::{Sink, Stdin};\n\npub fn f(_: Sink) -> bool {\n    Less.is_lt()\n}\n\npub fn g(_: Stdin) {}\n",
  });
  await t.applied(move("f", "src/a.rs", "src/b.rs"), {});
  expect(t.tree()["src/a.rs"]).toMatch(
    /^#\[allow\(unused_imports\)\]\nuse std::cmp::Ordering::\*;\nuse std::io::Stdin;\n/,
  );
});

test.each([
  ["an imported macro", "use log::warn;\n\npub fn f() {\n    warn!(1);\n}\n", "fn warn() {}\n", "warn"],
  ["a name from a star", "use crate::Kind::*;\n\npub fn f() -> crate::Kind {\n    A\n}\n", "const A: u8 = 1;\n", "A"],
  ["a name of the prelude", "pub fn f() -> Result<u8, u8> {\n    Ok(1)\n}\n", "use std::io::*;\n", "Result"],
  [
    "a star that hides the prelude",
    "use std::io::*;\n\npub fn f(_: Sink) {}\n",
    "fn g(_: Result<u8, u8>) {}\n",
    "Result",
  ],
])("Rust refuses %s that means something else in the new module", async (_, source, target, name) => {
  const lib = "pub mod a;\nmod b;\n\npub enum Kind {\n    A,\n}\n";
  const t = await open({ ...RUST, "src/lib.rs": lib, "src/a.rs": source, "src/b.rs": target });
  await t.refused(move("f", "src/a.rs", "src/b.rs"), new RegExp(`${name} means something else in src/b.rs`));
});

test.each([
  [
    "an import",
    { old: "pub fn g", new: "use crate::b::f;\n\npub fn g" },
    "use crate::b::f;\n\npub fn g() {\n    f();\n}\n",
  ],
  ["a path", { old: "    f();", new: "    crate::b::f();" }, "pub fn g() {\n    crate::b::f();\n}\n"],
])("%s that a step gives a moved Rust item is kept, and made to work", async (_, edit, expected) => {
  const t = await open({ ...RUST, "src/a.rs": "fn f() {}\n\npub fn g() {\n    f();\n}\n" });
  await t.applied([move("f", "src/a.rs", "src/b.rs"), { path: "src/a.rs", ...edit }], {
    "src/a.rs": expected,
    "src/b.rs": "pub(crate) fn f() {}\n",
  });
});

const GETTER = "macro_rules! getter {\n    ($name:ident) => {\n        fn $name(&self) {}\n    };\n}\n\n";

test.each([
  ["COUNT", "thread_local! {\n    static COUNT: u8 = 1;\n}\n\nfn f() {\n    COUNT.with(|_| ());\n}\n", "f"],
  ["size", `${GETTER}struct S;\n\nimpl S {\n    getter!(size);\n}\n\nfn f() {\n    S.size();\n}\n`, "f"],
  ["size", "struct S;\n\nimpl S {\n    other::getter!(size);\n}\n\nfn f() {\n    S.size();\n}\n", "S"],
])("Rust refuses to part %s, which a macro may declare, from its user", async (name, text, symbol) => {
  const t = await open({ ...RUST, "src/a.rs": text });
  await t.refused(move(symbol, "src/a.rs", "src/b.rs"), new RegExp(`${name} may be declared by the macro`));
});

test("Rust takes two ways to one item for the same", async () => {
  const t = await open({
    ...RUST,
    "src/lib.rs": "mod a;\nmod b;\nmod c;\n\npub use c::C;\n",
    "src/a.rs": "use crate::C;\n\nfn f(_: C) {}\n",
    "src/b.rs": "use super::c::C;\n\nfn g(_: C) {}\n",
    "src/c.rs": "pub struct C;\n",
  });
  await t.applied(move("f", "src/a.rs", "src/b.rs"), {
    "src/b.rs": "use super::c::C;\n\nfn g(_: C) {}\n\nfn f(_: C) {}\n",
  });
});

test.each([
  ["a file that no mod line leads to", { "src/lib.rs": "" }, "src/b.rs", /no plain `mod` lines/],
  [
    "a broken user",
    {
      "src/lib.rs": "pub mod a;\nmod c;\n",
      "src/a.rs": "pub(crate) struct S;\n",
      "src/c.rs": "fn f(_: crate::a::S {}\n",
    },
    "src/b.rs",
    /c\.rs cannot be parsed/,
  ],
  ["the edition of 2015", { "Cargo.toml": "[package]\n" }, "src/b.rs", /edition/],
  ["a folder that is no module", {}, "src/x/b.rs", /no module of this crate/],
  ["a keyword for a module", {}, "src/type.rs", /no keyword/],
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

test("a second class of a Java file gets a file of its own, with its package and imports", async () => {
  const first =
    "package a;\n\nimport java.util.List;\nimport java.util.Map;\n\npublic class C {\n  Map<C, D> all;\n}\n";
  const second = "\nclass D {\n  List<C> all;\n}\n";
  const t = await open({ ...JAVA, "src/a/C.java": first + second });
  await t.refused(move("D", "src/a/C.java", "src/b/D.java"), /to another package only with its file/);
  await t.refused(move("C", "src/a/C.java", "src/a/E.java"), /has to be in C\.java/);
  t.write({ "src/a/F.java": "package a;\n\nimport java.awt.List;\n\nclass F {\n  List one;\n}\n" });
  await t.refused(move("D", "src/a/C.java", "src/a/F.java"), /List may mean something else/);
  await t.applied(move("D", "src/a/C.java", "src/a/D.java"), {
    "src/a/C.java": first.replace("import java.util.List;\n", ""),
    "src/a/D.java": `package a;\n\nimport java.util.List;\n${second}`,
  });
});

test.each([
  ["a broken importer", { "src/m/N.java": "package m;\n\nclass N {\n  a.A one\n" }, "b", /N\.java cannot be parsed/],
  ["a keyword for a package", {}, "default", /no package that others can import/],
])("Java refuses %s", async (_, more, folder, pattern) => {
  await (await open({ ...JAVA, ...more })).refused(rename("src/a/A.java", `src/${folder}/A.java`), pattern);
});

test("a resource that a moved Java class looks for in its package is named", async () => {
  const t = await open({ "src/a/R.java": 'package a;\n\nclass R {\n  Object o = R.class.getResource("r.txt");\n}\n' });
  expect((await t.applied(rename("src/a/R.java", "src/b/R.java"), {})).text).toMatch(/resource .* src\/b\/R\.java:4/);
});

test("where imports cannot follow, a word in a comment is not named as a use", async () => {
  const t = await open({
    "a.rs": "pub fn f() {}\n",
    "said.rs": "// f is elsewhere\nfn g() {}\n",
    "user.rs": "// f is called\nfn h() {\n    f();\n}\n",
  });
  expect((await t.applied(move("f", "a.rs", "b.rs"), {})).text).toMatch(/f is used in user\.rs:3$/m);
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
