import { execFileSync } from "node:child_process";
import { readTree, workspace } from "@multiedit/testkit";
import * as fc from "fast-check";
import { expect, test } from "vitest";
import { numbered, open } from "./setup.ts";

const expectWithinCaps = ({ text, details }) => {
  expect(Buffer.byteLength(text)).toBeLessThan(8000);
  expect(Buffer.byteLength(JSON.stringify(details))).toBeLessThan(256_000);
};

test("a full result shows each kind of row", async () => {
  const t = await open(
    { "cart.ts": "a;\nb;\nfunction f() {\n  return sum(items);\n}\n", "old.md": "x\n" },
    { settings: { results: "full" } },
  );
  const { text, details } = await t.edit([
    { path: "cart.ts", old: "sum(items);", new: "total(items);\n  // added" },
    { glob: "*.ts", old: "b;\n", new: "" },
    { path: "old.md", action: "delete" },
  ]);
  expect(
    text.replace(/#[A-Z]{2}/g, "#HH"),
  ).toBe(`Applied 3 step(s) to 2 file(s); re-read from disk: identical; syntax: ok (1 file(s)).
step 2: 1 match in 1 file(s)
cart.ts  +2 -2
@@ 2
-b;
@@ 3
~3#HH:  return [-sum-]{+total+}(items);
+4#HH:  // added
old.md  deleted, 1 line(s), 2 bytes`);
  expect(details).toMatchObject({
    written: true,
    firstChangedLine: 2,
    files: [{ status: "modified" }, { status: "deleted", diff: "-1 x" }],
  });
});

test("a call that changes nothing says so", async () => {
  const t = await open({ f: "a\n" });
  expect(await t.edit({ path: "f", old: "a", new: "a" })).toMatchObject({
    ok: true,
    text: expect.stringMatching(/^No change/),
    details: { written: false },
  });
});

test("a file that was not checked is never called ok", async () => {
  const t = await open({});
  expect((await t.edit({ path: "a.rb", new: "def (" })).text).toMatch(/syntax: not checked\./);
  expect((await t.edit({ edits: [{ path: "a.js", new: "(" }], allowSyntaxErrors: true })).text).toMatch(
    /syntax: new errors allowed in a.js\./,
  );
});

test("a moved file's old errors are not new", async () => {
  const t = await open({ "a.js": "let a = ;\n" });
  await t.applied({ path: "b.js", source: { path: "a.js", move: true } }, { "b.js": "let a = ;\n" });
});

test("in a full result, up to forty changed lines are all shown; past that they shrink to numbers, then to counts", async () => {
  const t = await open(
    {
      f: numbered(40),
      g: numbered(100),
      ...Object.fromEntries(Array.from({ length: 400 }, (_, n) => [`many/file-${n}`, "k\n"])),
    },
    { settings: { results: "full" } },
  );
  const rows = ({ text }) => text.match(/^~/gm).length;
  expect(rows(await t.edit({ path: "f", old: "line", new: "row", count: "all" }))).toBe(40);
  const distinct = await t.edit({ path: "g", regex: "\\d+", new: "n$&", count: "all" });
  expect([rows(distinct), distinct.text.split("\n").at(-1)]).toEqual([40, "g: 41-100"]);
  const wide = await t.edit({ glob: "many/*", old: "k", new: "j", count: "all" });
  expect(wide.text).toMatch(/^many\/file-\d+: 1\n… and \d+ more file\(s\), \+\d+ -\d+$/m);
  expect(wide.details.files).toHaveLength(400);
});

test("results stay within their caps, whatever the script and the number of files or failures", async () => {
  const name = (n) => `${"名".repeat(70)}/${n}`;
  const t = await open(
    Object.fromEntries(
      Array.from({ length: 1500 }, (_, n) => [name(n), numbered(3, (row) => `${'語"\t'.repeat(100)}${row}${n}`)]),
    ),
  );
  const done = await t.edit({ glob: "**/*", regex: "\\d+", new: "$&$&", count: "all" });
  expectWithinCaps(done);
  expect([done.details.patch, done.details.files.length + done.details.omittedFiles]).toEqual([undefined, 1500]);
  for (const count of [1, 5, 30, 5000]) {
    const failed = await t.edit(
      Array.from({ length: count }, (_, n) => ({ path: name(n % 1500), old: "語", new: "" })),
    );
    expect(failed.text).toContain(`${count} of ${count} step(s) failed`);
    expectWithinCaps(failed);
  }
});

test("each of many failures keeps its block and its rows", async () => {
  const t = await open({ f: numbered(50) });
  const { text, details } = await t.edit(
    Array.from({ length: 20 }, (_, n) => ({ path: "f", old: `line  ${n + 10}!`, new: "" })),
  );
  for (let n = 0; n < 20; n++)
    expect(text).toMatch(new RegExp(`step ${n + 1} \\(f\\): \\[E_NOT_FOUND\\][^[]*:line ${n + 10}\\b`));
  expect(details.failures[19]).toMatchObject({ cause: "no-match", step: 20, path: "f", code: "E_NOT_FOUND" });
});

test("rows of a refusal are numbered as on disk", async () => {
  const t = await open({ f: "a\nk\nk\n" });
  await t.refused(
    [
      { path: "f", action: "before", new: "x\ny\n" },
      { path: "f", old: "k", new: "j" },
    ],
    /E_COUNT.*\n2#..:k\n3#..:k$/,
  );
});

test("a lost invisible code point is named, a kept one is not", async () => {
  const t = await open({ f: "😀\u00a0a\u200bb\n" });
  const { text } = await t.edit({ path: "f", old: "a\u200bb", new: "ab" });
  expect(text.split("\n").at(-1)).toBe("▲ [col 4: U+200B ZERO WIDTH SPACE removed]");
});

test("git applies any patch to give the same tree", async () => {
  const content = fc
    .tuple(
      fc.constantFrom("", "\ufeff"),
      fc.array(fc.constantFrom("a\n", "b\n", "c\r\n", "\n", "d"), { maxLength: 14 }),
    )
    .map(([bom, parts]) => bom + parts.join(""));
  const name = fc.constantFrom("a", "b c", 'é"', "d/e");
  const step = fc.oneof(
    fc.record({ path: name, new: content, action: fc.constantFrom("replace", "before", "after") }),
    fc.record({ path: name, action: fc.constant("delete") }),
    fc.record({
      path: name,
      regex: fc.constantFrom("a\\n", "\\n$", "b"),
      new: fc.constantFrom("", "x\n"),
      count: fc.constant("all"),
    }),
  );
  await fc.assert(
    fc.asyncProperty(
      fc.dictionary(name, content),
      fc.array(step, { minLength: 1, maxLength: 3 }),
      async (files, steps) => {
        const t = await open(files, { settings: { unseen: "allow" }, stateFolder: "/dev/null" });
        const { ok, details } = await t.edit(steps);
        // A failed call changes no byte.
        if (!ok || !details.written) {
          expect(t.tree()).toEqual({ ...files });
          return;
        }
        const copy = workspace(files);
        execFileSync("git", ["apply", "--whitespace=nowarn"], { cwd: copy, input: details.patch });
        const onlyFiles = (tree) =>
          Object.entries(tree)
            .filter(([path]) => !path.endsWith("/"))
            .sort();
        expect(onlyFiles(readTree(copy))).toEqual(onlyFiles(t.tree()));
      },
    ),
    { numRuns: 500 },
  );
});
