import { execFileSync } from "node:child_process";
import { chmodSync, rmSync } from "node:fs";
import { join } from "node:path";
import { REPOSITORY, readTree, workspace, writeTree } from "@multiedit/testkit";
import * as fc from "fast-check";
import { expect, test } from "vitest";
import { memoryFiles, planEdit } from "../../planner/src/index.ts";

/** The files after a patch, or its first failure. */
async function patched(files, patch) {
  const plan = await planEdit({ patch }, { files: memoryFiles(files) });
  if (!plan.ok) return [plan.failures[0].code, plan.failures[0].detail ?? plan.failures[0].reason].join(" ");
  const all = { ...files, ...Object.fromEntries(plan.files.map(({ name, after }) => [name, after?.raw])) };
  return Object.fromEntries(Object.entries(all).filter(([, text]) => text !== undefined));
}

const git = (cwd, ...args) => execFileSync("git", args, { cwd, encoding: "utf8", maxBuffer: 1 << 28, stdio: "pipe" });
const codex = (...lines) => ["*** Begin Patch", ...lines, "*** End Patch", ""].join("\n");
const update = (...lines) => codex("*** Update File: f", ...lines);
const diff = (...lines) => ["--- a/f", "+++ b/f", ...lines, ""].join("\n");
const TWINS = "a:\n  x\nb:\n  x\n";

test.each([
  ["a named line", TWINS, update("@@ b:", "-  x", "+  y"), "a:\n  x\nb:\n  y\n"],
  ["a named line that is context too", TWINS, update("@@ b:", " b:", "-  x", "+  y"), "a:\n  x\nb:\n  y\n"],
  ["a named line under other indentation", " b\n  x\nc\n  x\n", update("@@   c", "-  x"), " b\n  x\nc\n"],
  ["a named line with plain quotes", "x\n\u201cb\u201d\nx\n", update('@@ "b"', "-x"), "x\n\u201cb\u201d\n"],
  ["blank context that the file lacks", "a\nb\n", update(" a", "-b", "+c", " ", "*** End of File"), "a\nc\n"],
  ["blank context that picks a place", "x\ny\nx\n\n", update("-x", " "), "x\ny\n\n"],
  ["an environment", "a\n", codex("*** Environment ID: one", "*** Update File: f", "-a", "+b"), "b\n"],
  [
    "a marker as context",
    "*** Begin Patch\na\n",
    diff("@@ -1,2 +1,2 @@", " *** Begin Patch", "-a", "+b"),
    "*** Begin Patch\nb\n",
  ],
  ["one line's other ending", "a\nb\n", diff("@@ -1,2 +1,2 @@", " a", "-b", "+b\r"), "a\nb\r\n"],
  ["LF for a file with CRLF", "a\r\nb\r\n", diff("@@ -1,2 +1,2 @@", " a", "-b", "+c"), "a\r\nc\r\n"],
  [
    "git's hashes of a file under autocrlf",
    "a\r\n",
    `diff --git a/f b/f\nindex 7898192..422c2b7 100644\n${diff("@@ -1,0 +2 @@", "+b")}`,
    "a\r\nb\r\n",
  ],
  [
    "two folders that hold the project further down",
    "a\n",
    "--- /t/old/p/f\t2026-01-02 10:00:00 +0000\n+++ /t/new/p/f\t2026-01-02 10:00:00 +0000\n@@ -1 +1 @@\n-a\n+b\n",
    "b\n",
  ],
  ["two named lines", "A\nm\nx\nB\nm\nx\n", update("@@ B", "@@ m", "-x"), "A\nm\nx\nB\nm\n"],
  ["the end of the file", TWINS, update("-  x", "*** End of File"), "a:\n  x\nb:\n"],
  ["the order of chunks", TWINS, update("-  x", "@@", "-b:"), "a:\n  x\n"],
  ["only added lines", "a", update("@@", "+b"), "a\nb"],
  ["an empty line as context", "a\n\nb\n", update(" a", "", "-b", "+c"), "a\n\nc\n"],
  ["trailing space in the file", "a \nb\n", update(" a", "-b", "+c"), "a \nc\n"],
  [
    "a here-document and padding",
    "a\n",
    `apply_patch <<'EOF'\n *** Begin Patch \n *** Update File: f\n-a\n+b\n *** End Patch\nEOF\n`,
    "b\n",
  ],
  ["CRLF in the patch, a BOM in the file", "\ufeffa\nb\n", update("-a", "+c").replaceAll("\n", "\r\n"), "\ufeffc\nb\n"],
  ["a line number to settle a tie", TWINS, diff("@@ -4 +4 @@", "-  x", "+  y"), "a:\n  x\nb:\n  y\n"],
  ["a wrong line number", TWINS, diff("@@ -70,3 +70,3 @@", "-b:", "+c:"), "a:\n  x\nc:\n  x\n"],
  ["a bare @@, a fence and words", "a\n", `Here:\n\`\`\`diff\n${diff("@@", "-a", "+b")}\`\`\`\n`, "b\n"],
  [
    "lines that look like names",
    "-- a\nz\nq\n",
    diff("@@ -1 +1 @@", "--- a", "+++ b", "@@ -3 +3 @@", "-q", "+r"),
    "++ b\nz\nr\n",
  ],
  ["a mail's signature", "a\n", diff("@@ -1 +1 @@", "-a", "+b", "-- ", "2.40"), "b\n"],
])("a patch with %s applies", async (_, before, patch, after) => {
  expect(await patched({ f: before }, patch)).toEqual({ f: after });
});

test.each([
  [update("-  x", "+  y"), /^E_COUNT/],
  [update("@@ b", "-  x"), /^E_NOT_FOUND/],
  [update("@@ b:", "-  x", "@@ a:", "-  x"), /^E_NOT_FOUND/],
  [update("@@ a:", "+  w"), /^E_COUNT/],
  [update("-b:", "-x"), /^E_NOT_FOUND/],
  [update(" a:", "+  x"), /patch-applied/],
  [diff("@@ -3,1 +3,2 @@", " b:", "+  x"), /patch-applied/],
  [`diff --git a/f b/f\nindex 1111111..2222222 100644\n${diff("@@ -1,3 +1,3 @@", " a:", "-  x")}`, /line 5 .*cut off/],
  [`diff --git a/f b/f\nindex 1111111..2222222 100644\n${diff("@@ -1 +1 @@", "-a:", "+\ufffd")}`, /U\+FFFD/],
  ["diff --git a/f b/g\nindex 1111111..2222222 100644\n--- a/f\n+++ b/g\n@@ -1 +1 @@\n-a:\n+c:\n", /names two files/],
  [diff("@@ -3 +3 @@", "-  x"), /^E_COUNT/],
  [update("-b:", "@@", "-a:"), /^E_NOT_FOUND/],
  [update("@@ c:", "-  x"), /^E_NOT_FOUND/],
  ["--- a/f\n+++ /dev/null\n@@ -1 +0,0 @@\n-a:\n", /^E_NOT_FOUND hunk-partial/],
  ["--- /dev/null\n+++ b/f\n@@ -0,0 +1 @@\n+a\n", /would-overwrite/],
  ["diff --git a/f b/f\ndeleted file mode 100644\nindex 1111111..0000000\n--- a/f\n", /line 4 .*cut off/],
  [update("-a:").slice(0, -14), /line 3 of the patch .*cut off/],
  [diff("@@ -1,2 +1,2 @@", "-a:", "+c").trimEnd(), /line 5 of the patch .*cut off/],
  [diff("@@ -1,3 +1,3 @@", "-a:", "oops", "-b:"), /line 5 of the patch is inside a hunk/],
  [update("a:"), /line 3 of the patch must start with/],
  [codex("*** Add File: g", "text"), /line 3 of the patch must start with \+/],
  [codex(), /no change/],
  ["hello\n", /no change/],
  ["diff --git a/f b/f\nindex 1..2 100644\nBinary files a/f and b/f differ\n", /line 3 .*binary/],
])("%j is refused", async (patch, pattern) => {
  expect(await patched({ f: TWINS }, patch)).toMatch(pattern);
});

test("a patch that is cut or garbled is applied or refused, and never throws; one of Codex's that is cut is refused", async () => {
  const whole = [
    update("*** Move to: g", "@@ b:", " b:", "-  x", "+  y", "*** End of File"),
    `diff --git a/f "b/\\303"\nrename from f\nrename to "\\303"\n${diff("@@ -1,2 +1 @@", " a:", "-  x", "\\ No newline")}`,
  ];
  const piece = fc.constantFrom(
    ...whole.flatMap((patch) => patch.split(/(?<=\n)/)),
    "\n",
    "\r",
    "\0",
    "\ud800",
    "*** Add File: \n",
    "*** Delete File: f\n",
    "@@ -99999999999999999999 +1 @@\n",
    "new mode 100755\n",
    "+++ /dev/null\n",
    "copy to f\n",
  );
  const garbling = fc.array(fc.tuple(fc.nat(), fc.nat(12), fc.oneof(piece, fc.string({ maxLength: 3 }))), {
    maxLength: 4,
  });
  const outcomes = new Set();
  await fc.assert(
    fc.asyncProperty(fc.constantFrom(...whole), garbling, async (patch, changes) => {
      const garbled = changes.reduce(
        (text, [at, length, insert]) =>
          text.slice(0, at % text.length) + insert + text.slice((at % text.length) + length),
        patch,
      );
      const outcome = await patched({ f: TWINS }, garbled);
      outcomes.add(typeof outcome === "string" ? outcome.split(" ")[0] : "applied");
    }),
    { numRuns: Number(process.env.FC_PATCHES ?? 300) * 10 },
  );
  expect([...outcomes]).toEqual(expect.arrayContaining(["applied", "E_BAD_REQUEST", "E_NOT_FOUND"]));
  for (let length = 1; length < whole[0].length - 1; length++)
    expect(await patched({ f: TWINS }, whole[0].slice(0, length))).toMatch(/^E_BAD/);
});

test("git's diff of two random trees applies to give the second, with any context and with renames", async () => {
  const lines = fc.array(fc.constantFrom("a", "b", "", "-- a", "++ b", "\\ c", "@@ d", "  e"), { maxLength: 12 });
  const content = fc.tuple(lines, fc.constantFrom("\n", "\n", "")).map(([own, end]) => own.join("\n") + end);
  const names = ["f", "g h", 'é"', "d/f"];
  const trees = fc.array(content, { minLength: 3, maxLength: 3 }).chain((texts) => {
    const tree = fc.dictionary(fc.constantFrom(...names), fc.oneof(content, fc.constantFrom(...texts)));
    return fc.tuple(tree, tree);
  });
  const cwd = workspace({}, { git: true });
  const treeOf = (files, mode) => {
    for (const name of names) rmSync(join(cwd, name), { force: true });
    writeTree(cwd, files);
    if ("f" in files) chmodSync(join(cwd, "f"), mode);
    git(cwd, "add", "-A");
    return git(cwd, "write-tree").trim();
  };
  await fc.assert(
    fc.asyncProperty(
      trees,
      fc.constantFrom("-U0", "-U1", "-U3"),
      fc.constantFrom("-M", "-C", "-B", "--no-renames"),
      fc.constantFrom(0o644, 0o755),
      async ([a, b], context, renames, mode) => {
        const patch = git(cwd, "diff", context, renames, "-M", treeOf(a, 0o644), treeOf(b, mode));
        if (patch !== "") expect(await patched(a, patch), patch).toEqual({ ...b });
      },
    ),
    { numRuns: Number(process.env.FC_PATCHES ?? 300) },
  );
}, 600_000);

// zod ships three variants of one library, with files of the same names that differ throughout.
test.each([
  ["v4/classic", "v4/mini"],
  ["v4/mini", "v4/classic"],
  ["v3", "v4/classic"],
])("git's diff from zod's %s to its %s gives exactly the latter", async (from, to) => {
  const zod = join(REPOSITORY, "packages/requests/node_modules/zod/src");
  const before = readTree(join(zod, from));
  const after = readTree(join(zod, to));
  const cwd = workspace(before, { git: true });
  git(cwd, "add", "--all");
  const firstTree = git(cwd, "write-tree").trim();
  git(cwd, "rm", "-rqf", ".");
  writeTree(cwd, after);
  git(cwd, "add", "--all");
  const patch = git(cwd, "diff", "--cached", firstTree);
  expect(await patched(before, patch)).toEqual(after);
});
