import { spawnSync } from "node:child_process";
import { relative } from "node:path";
import { nodeFiles } from "@multiedit/files";
import { hasProgram, workspace } from "@multiedit/testkit";
import * as fc from "fast-check";
import { expect, test } from "vitest";
import { grepToolLines, numberedLines, pureView } from "../src/index.ts";

const LIMITS = { maxFiles: 10, maxRows: 2000 };
const TREE = {
  "a.txt": "ash\nelm\n\noak\nelm\n",
  "d/b-1-c.txt": "\ufefffir\r\nyew\r\nbay",
  "d/a.txt": "ash\nbox\n",
  "my file": "one\n",
};

/** What ripgrep prints of `TREE`, for machines that lack it. */
const RIPGREP = {
  "rg -n -C1 yew": "d/b-1-c.txt-1-fir\r\nd/b-1-c.txt:2:yew\r\nd/b-1-c.txt-3-bay\n",
  "rg --sort path -g '*.txt' ash": "a.txt:ash\nd/a.txt:ash\n",
  "rg --sort path -l ash": "a.txt\nd/a.txt\n",
  "rg -r elm ash a.txt": "elm\n",
  "rg -n --heading 'ash|box' d": "d/a.txt\n1:ash\n2:box\n",
};

const run = (command, cwd) => RIPGREP[command] ?? runInShell(command, cwd);

function runInShell(command, cwd) {
  const { stdout, stderr, status } = spawnSync("bash", ["-c", command], {
    cwd,
    encoding: "utf8",
    stdio: ["ignore", "pipe", "pipe"],
  });
  expect(status, stderr).not.toBe(127);
  return stdout + stderr;
}

const summary = (files, cwd) =>
  files
    ?.map(({ path, lines }) => `${relative(cwd, path)}:${lines.map(({ from, to }) => `${from + 1}-${to}`)}`)
    .sort()
    .join(" ");

test.each([
  ["cat a.txt 'my file'", "a.txt:1-5 my file:1-1"],
  ["cat d/b-1-c.txt; cat a.txt", "a.txt:1-5 d/b-1-c.txt:1-3"],
  ["cd d && head -n 1 a.txt b-1-c.txt", "d/a.txt:1-1 d/b-1-c.txt:1-1"],
  ["cd d\ntail -n +2 b-1-c.txt # the rest", "d/b-1-c.txt:2-3"],
  ["sed -n '1p;4,$p' a.txt", "a.txt:1-1,4-5"],
  ["nl a.txt", "a.txt:1-5"],
  ["nl -ba d/b-1-c.txt | sed -n 2,+1p", "d/b-1-c.txt:2-3"],
  ["tail -2 a.txt | cat -n", "a.txt:4-5"],
  ["head -1 a.txt && wc -l a.txt", "a.txt:1-1"],
  ["grep elm a.txt", "a.txt:2-2,5-5"],
  ["grep -rn -A1 -E 'yew|box$' .", "d/a.txt:2-2 d/b-1-c.txt:2-3"],
  ["grep -r box d --include=*.txt", "d/a.txt:2-2"],
  ["grep -n ash *.txt d/*.txt | head -1", "a.txt:1-1"],
  ["tail -2 a.txt | grep -n oak", "a.txt:4-4"],
  ["cat -n a.txt | grep elm", "a.txt:2-2,5-5"],
  ["rg -n -C1 yew", "d/b-1-c.txt:1-3"],
  ["rg --sort path -g '*.txt' ash", "a.txt:1-1 d/a.txt:1-1"],
  ["sed -n 2p a.txt | od -c", "a.txt:2-2"],
  ["cat -A d/b-1-c.txt | head -1", "d/b-1-c.txt:1-1"],
  ["grep -m1 elm a.txt", undefined],
  ["grep -o ash a.txt", undefined],
  ["rg --sort path -l ash", undefined],
  ["rg -r elm ash a.txt", undefined],
  ["cat a.txt | sort", undefined],
  ["cat a.txt | wc -l", undefined],
  ["cat a.txt 2>/dev/null", undefined],
  ["echo; cat a.txt", undefined],
  ["cat $(echo a.txt)", undefined],
  ["cat a.txt missing", undefined],
  ["sed -n s/a/a/p a.txt", undefined],
  ["head -c 4 a.txt", undefined],
  ["od -c a.txt | head -1", undefined],
])("the view of %j is %s", async (command, expected) => {
  const cwd = workspace(TREE);
  expect(summary((await pureView(command, run(command, cwd), cwd, nodeFiles, LIMITS))?.files, cwd)).toBe(expected);
});

test.runIf(hasProgram("rg")).each(Object.entries(RIPGREP))("%s prints what is on record", (command, output) => {
  expect(runInShell(command, workspace(TREE))).toBe(output);
});

test("a view is dropped when the file has changed since, or past a limit", async () => {
  const cwd = workspace(TREE);
  const view = (output, limits) => pureView("cat d/a.txt", output, cwd, nodeFiles, { ...LIMITS, ...limits });
  expect([await view("ash\nfir\n"), await view("ash\nbox\nfir\n"), await view("ash\nbox\n", { maxRows: 1 })]).toEqual([
    undefined,
    undefined,
    undefined,
  ]);
});

test.each([
  ["echo start; cat -n a.txt 2>&1 | tail -1", "a.txt:5-5"],
  ["cat -n a.txt; cat -n d/a.txt", "a.txt:1-5 d/a.txt:1-2"],
  ["rg -n --heading 'ash|box' d", "d/a.txt:1-2"],
  ["find d -type f | xargs grep -n yew", "d/b-1-c.txt:2-2"],
  ["(cd d && grep -n ash a.txt)", "d/a.txt:1-1"],
  ['for f in d/a*; do echo "== $f =="; nl -ba "$f"; done', "d/a.txt:1-2"],
  ["nl a.txt", "a.txt:1-2"],
  ["grep -n ash a.txt | tr a-z A-Z", ""],
  ['cd "$PWD/d" && grep -n ash a.txt', ""],
])("the numbered rows of %j are %j", async (command, expected) => {
  const cwd = workspace(TREE);
  expect(summary(await numberedLines(command, run(command, cwd), cwd, nodeFiles), cwd)).toBe(expected);
});

test("pi's grep tool counts paths from what it searched", async () => {
  const cwd = workspace(TREE);
  expect(summary(await grepToolLines("d", "a.txt-1- ash\na.txt:2: box\nb-1-c.txt:2: ye...", cwd, nodeFiles), cwd)).toBe(
    "d/a.txt:1-2",
  );
  expect(summary(await grepToolLines("d/a.txt", "a.txt:1: ash", cwd, nodeFiles), cwd)).toBe("d/a.txt:1-1");
});

test.each([
  ["npm test", "ok: 12 passed\n"],
  ["cat a.txt | wc -l", "5\n"],
  ["ls | grep txt", "a.txt\n"],
  ["grep -rl ash .", "./a.txt\n"],
])("%s costs no file access", async (command, output) => {
  const files = new Proxy({}, { get: () => expect.unreachable() });
  expect([
    await pureView(command, output, "/", files, LIMITS),
    await numberedLines(command, output, "/", files),
  ]).toEqual([undefined, []]);
});

test("a recorded row is that line of that file, and was in the output", async () => {
  const content = fc.array(fc.constantFrom("x", "y", "", "1:x", "b:2:y", "     1\tx", "--"), { maxLength: 7 });
  const source = fc.constantFrom(
    "cat a",
    "cat -n a b",
    "nl b",
    "head -3 a b",
    "tail -n 2 b",
    "sed -n 2,4p a",
    "grep x a",
    "grep -n -C1 y a b",
    "grep -v x a b",
    "grep -rn x .",
  );
  const filter = fc.constantFrom(
    "",
    "",
    " | head -2",
    " | tail -n +2",
    " | grep -n x",
    " | cat -n",
    " | sort",
    " | grep y",
  );
  const pipeline = fc.tuple(source, filter).map((parts) => parts.join(""));
  let recorded = 0;
  await fc.assert(
    fc.asyncProperty(content, content, fc.array(pipeline, { minLength: 1, maxLength: 2 }), async (a, b, pipelines) => {
      const cwd = workspace({ a: a.map((line) => `${line}\n`).join(""), b: b.map((line) => `${line}\n`).join("") });
      const command = pipelines.join("; ");
      const output = run(command, cwd);
      const view = await pureView(command, output, cwd, nodeFiles, LIMITS);
      for (const { path, doc, lines } of [
        ...(view?.files ?? []),
        ...(await numberedLines(command, output, cwd, nodeFiles)),
      ]) {
        for (const line of lines.flatMap(({ from, to }) => Array.from({ length: to - from }, (_, n) => from + n))) {
          const text = { a, b }[relative(cwd, path)][line];
          expect(doc.line(line)).toBe(text);
          expect(output.split("\n").some((row) => row.endsWith(text))).toBe(true);
          recorded++;
        }
      }
    }),
  );
  expect(recorded).toBeGreaterThan(300);
});
