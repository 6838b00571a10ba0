import { Doc } from "@multiedit/text";
import { expect, test } from "vitest";
import { anchorOf, parseReference, Views, versionOf } from "../src/index.ts";

const shown = (doc, path = "f") => ({
  kind: "shown",
  path,
  version: versionOf(doc),
  lines: [{ from: 0, to: doc.lineCount }],
  how: "asked",
});

/** The 1-based line that the anchor of `line` leads to after an outside change, or why it leads nowhere. */
function follow(before, line, after, path = "f") {
  const doc = Doc.of(before);
  const views = new Views({ get: () => doc });
  views.add(shown(doc, path));
  const found = views.sight(path, Doc.of(after)).resolve(parseReference(anchorOf(line - 1, doc.line(line - 1))));
  return found.why ?? found.line + 1;
}

test("anchors match the published vectors", () => {
  expect(anchorOf(1, "")).toBe("2#KM");
  expect(anchorOf(2, "export function fetchUser(id: string) {  \r")).toBe("3#HW");
});

const fn = (name, line = "return 1;") => `function ${name}() {\n  check();\n  ${line}\n}\n`;

test.each([
  ["a look-alike above", fn("f"), 3, fn("g") + fn("f"), 7],
  ["the line changed, a look-alike below", fn("f"), 3, fn("f", "return 2;") + fn("g"), "changed"],
  ["the line changed, a look-alike above", fn("f"), 3, fn("g") + fn("f", "return 2;"), "changed"],
  ["the line changed, a look-alike section", "[a]\nx=1\n", 2, "[a]\nx=2\n[b]\nx=1\n", "changed"],
  ["two functions with one body swapped", fn("f") + fn("g"), 3, fn("g") + fn("f"), "changed"],
  ["a block copied, then its line changed", "a\nb\nc\nd\ne\n", 3, "a\nb\nX\nd\ne\na\nb\nc\nd\ne\n", "changed"],
  ["the line removed, its twin added far away", "a\nT\nb\nc\n", 2, "a\nb\nc\nT\n", "changed"],
  ["its function renamed", fn("f"), 3, fn("g"), 3],
  ["its function replaced by a look-alike", fn("e") + fn("f"), 7, fn("e") + fn("g"), "changed"],
  ["its section replaced by a look-alike", "[a]\nx=1\n[b]\nx=1\n", 4, "[a]\nx=1\n[c]\nx=1\n", "changed"],
  ["its function renamed, with a line of its own", fn("e") + fn("f", "go();"), 6, fn("e") + fn("g", "go();"), 6],
  ["its function's signature changed", fn("e") + fn("f"), 7, `${fn("e")}async ${fn("f").replace("()", "(id)")}`, 7],
  ["wrapped in a condition", "def f():\n  a()\n  b()\n", 3, "def f():\n  if x:\n    a()\n    b()\n", 4],
  ["two words joined", "return x\n", 1, "returnx\n", "changed"],
  ["a space inside quotes", "f('a  b')\n", 1, "f('a b')\n", "changed"],
  ["line endings converted", "a\nb\n", 2, "a\r\nb\r\n", 2],
])("%s", (_, before, line, after, expected) => {
  expect(follow(before, line, after)).toBe(expected);
});

const nested = "function f() {\n  if (x) {\n    go();\n  }\n  done();\n}\n";

test.each([
  ["it went, and another block's came there", nested.replace("  }\n", "}\nfunction g() {\n"), "changed"],
  ["only the bracket's indentation changed", nested.replace("  }", "}"), 4],
  ["all was indented, and a line added below", nested.replace("done", "more();\n  done").replaceAll("  ", "\t"), 4],
])("a closing bracket, when %s", (_, after, expected) => {
  expect(follow(nested, 4, after)).toBe(expected);
});

test("a text too changed to align at once is cut at its unique lines", () => {
  const block = (n, extra) => `unique ${n}\nx\n${extra}y\n`;
  const build = (extra) => Array.from({ length: 5000 }, (_, n) => block(n, extra)).join("");
  expect(follow(build(""), 3 * 4000 + 1, build("x\ny\n"))).toBe(5 * 4000 + 1);
});

test("a number from a forgotten view is not read in a newer one", () => {
  const old = Doc.of("a\nb\n");
  const present = Doc.of("z\na\nb\n");
  const views = new Views({ get: (digest) => (digest === old.digest ? old : undefined) });
  views.add(shown(old));
  for (let n = 0; n < 1000; n++) views.add({ ...shown(present), how: "offered" });
  expect(views.history("f").events.some((event) => event.version.digest === old.digest)).toBe(false);
  expect(views.sight("f", present).resolve({ line: 1 }).why).toBe("two-readings");
  views.add(shown(present));
  expect(views.sight("f", present).resolve({ line: 1 }).line).toBe(1);
});

test.each([
  ["a.js", "a=b+c", "a = b + c"],
  ["a.js", "x=a/b/c(d,e)", "x = a / b / c(d, e)"],
  ["a.js", "f(`a${b+c}`,/ /)", "f(`a${b + c}`, / /)"],
  ["a.js", "i++/2+f(a,b)/3", "i++ / 2 + f(a, b) / 3"],
  ["a.tsx", "f(<a b={c+1}>it's</a>,d)", "f(<a b={c + 1}>it's</a>, d)"],
  ["a.tsx", "f=<T,>(a:T)=>a", "f = <T,>(a: T) => a"],
  ["a.py", "f(a,b = 1) # it's", "f(a, b=1)  # it's"],
  ["a.json", '{"a":[1,2]}', '{ "a": [1, 2] }'],
  ["a.css", "a>b{top:0}", "a > b { top: 0 }"],
  ["a.go", "x:=a+b", "x := a + b"],
  ["a.rs", "fn f<'a>(x:&'a T){}", "fn f<'a>(x: &'a T) {}"],
  ["a.toml", "a=[1,2]", "a = [1, 2]"],
  ["a.yml", "a:    b   # c", "a: b # c"],
  ["a.sh", "ls   -l  # it's  x", "  ls -l # it's x "],
  ["a.txt", "one   two", "  one two "],
])("in %s, %j to %j is layout", (path, before, after) => {
  expect(follow(`${before}\n`, 1, `\n${after}\n`, path)).toBe(2);
});

test.each([
  ["a.sh", "rm -r $OUT /cache", "rm -r $OUT/cache"],
  ["a.sh", "A=1 b", "A= 1 b"],
  ["a.sh", "cat <<E\n  a  b\nE", "cat <<E\n  a b\nE", 2],
  ["a.sh", 'echo "\n  a\n"', 'echo "\n    a\n"', 2],
  ["a.sh", "a \\\nb", "a \\ \nb"],
  ["Dockerfile", "RUN rm -r /a /b", "RUN rm -r /a/b"],
  ["a.txt", "a=b", "a = b"],
  ["a.css", ".a .b {}", ".a.b {}"],
  ["a.css", "a :hover {}", "a:hover {}"],
  ["a.css", "a { top: calc(1px + 2px) }", "a { top: calc(1px+2px) }"],
  ["a.js", "s.split(/, /)", "s.split(/,/)"],
  ["a.js", "if (a) /, /.test(b)", "if (a) /,/.test(b)"],
  ["a.ts", "return /[/] ,/", "return /[/],/"],
  ["a.js", "a - -b", "a--b"],
  ["a.js", "f(`\n  a = b\n`)", "f(`\n  a=b\n`)", 2],
  ["a.js", "f(`${`\n  a\n`}`)", "f(`${`\na\n`}`)", 2],
  ["a.jsx", "x = <p>Hi, {name}</p>", "x = <p>Hi,{name}</p>"],
  ["a.tsx", "x = <p>\n<b/> <i/>\n</p>", "x = <p>\n<b/><i/>\n</p>", 2],
  ["a.py", 's = """\n  a\n"""', 's = """\n    a\n"""', 2],
  ["a.py", "for a in b:\n  c()\n  return d", "for a in b:\n  c()\nreturn d", 3],
  ["a.py", "if a:\n  b()\nc()", "if a:\n  b()\n  c()", 3],
  ["a.yml", "a:\n  b: 1\n  c: 2", "a:\n  b: 1\nc: 2", 3],
  ["a.yml", "run: a  b", "run: a b"],
  ["a.yml", "run: |\n  a\n  b", "run: |\n  a\n    b", 3],
  ["a.go", "s := `\n\ta\n`", "s := `\na\n`", 2],
  ["a.rs", 'r#"a " , b"#', 'r#"a ", b"#'],
  ["a.h", "#define F (x)", "#define F(x)"],
])("in %s, %j to %j is a change", (path, before, after, line = 1) => {
  expect(follow(`${before}\n`, line, `${after}\n`, path)).toBe("changed");
});

test("a Python line that is wrapped in a new block is followed", () => {
  expect(
    follow("def f():\n  a()\n  b()\n", 3, "def f():\n  try:\n    a()\n    b()\n  finally:\n    c()\n", "a.py"),
  ).toBe(4);
});

test.each([
  ["a.js", (name) => `it("${name}", () => {\n  run();\n});\n`, 2],
  ["a.js", (name) => `describe("${name}", () => {\n  it("works", () => {\n    run();\n  });\n});\n`, 3],
  ["a.py", (name) => `@route("/${name}")\ndef view():\n    run()\n`, 3],
  ["a.yml", (name) => `- name: ${name}\n  admin: false\n`, 2],
  ["a.yml", (name) => `- admin: false\n  shell: sh\n  name: ${name}\n`, 2],
  ["a.toml", (name) => `[[user]]\nname = "${name}"\nadmin = false\n`, 3],
  ["a.json", (name) => `  {\n    "admin": false,\n    "id": "${name}"\n  },\n`, 2],
  ["a.tf", (name) => `resource "user" "${name}" {\n  admin = false\n}\n`, 2],
  ["a.conf", (name) => `server {\n  server_name ${name};\n  listen 80;\n}\n`, 3],
  ["control", (name) => `Package: ${name}\nArchitecture: any\n\n`, 2],
  ["pom.xml", (name) => `<dependency>\n  <artifactId>${name}</artifactId>\n  <scope>test</scope>\n</dependency>\n`, 3],
])("in %s, an entry under another name is another entry", (path, entry, line) => {
  const before = entry("guest") + entry("ops");
  expect(follow(before, line, entry("robot") + entry("ops"), path)).toBe("changed");
  expect(follow(before, line, entry("guest") + entry("robot"), path)).toBe(line);
});

test("a line that is unique in the file vouches for a renamed entry", () => {
  const users = (name) => `- name: ${name}\n  admin: false\n  uid: 7\n- name: ops\n  admin: false\n`;
  expect(follow(users("guest"), 2, users("visitor"), "a.yml")).toBe(2);
});
