// Go's gate. With `GO_SRC`, gofmt judges it on real files and on mutants of them.
import { spawnSync } from "node:child_process";
import { workspace } from "@multiedit/testkit";
import * as fc from "fast-check";
import { afterAll, expect, test } from "vitest";
import { Syntax } from "../src/index.ts";
import { codeIn } from "./real-code.ts";

const syntax = new Syntax();
afterAll(() => syntax.close());
const isRefused = async (text) => (await syntax.check("a.go", undefined, text)).status === "broken";

test.each([
  ["func f() {}\n", true],
  ["package p\n\nvar a, b, c, d = new(f(1)), new(2), new([]int), new(p.T[int, []T])\n", false],
  ["// Only a comment.\n", true],
  ["package p\n\nx := 1\n", true],
  ["package p\n\nb = 2\n", true],
  ["package p\n\npackage q\n", true],
  ['package p\n\nvar a = 1\n\nimport "b"\n', true],
  ["package p\n\nvar a = []int{\n\t1,\n\t2\n}\n", true],
  ["package p\n\nfunc f() {\n\tif a {\n\t}\n\telse {\n\t}\n}\n", true],
  ["package p\n\nfunc f() {\n\tg(a\n\t\t+ b)\n}\n", true],
  [
    '// Doc.\npackage p\n\nimport "b"\n\nvar a = []int{\n\t1, // one\n}\n\nfunc f() {\nL:\n\tswitch {\n\tcase a:\n\t\tg(a,\n\t\t\tb)\n\t\tbreak L\n\t}\n}\n',
    false,
  ],
])("%j is refused: %s", async (text, expected) => {
  expect(await isRefused(text)).toBe(expected);
});

const files = codeIn("GO_SRC", ".go");

test.runIf(files)(
  "the gate agrees with gofmt -e",
  async () => {
    const usable = files().filter(([, text]) => text.length < 12_000);
    const place = fc.noBias(fc.nat(99_999));
    const kinds = fc.noBias(fc.constantFrom("none", "drop a line", "move a line", "drop a token", "break a line"));
    const cases = await fc.sample(fc.tuple(fc.noBias(fc.constantFrom(...usable)), kinds, place, place), {
      numRuns: Number(process.env.FC_MUTANTS ?? 600),
    });
    const texts = cases.map(([[, text], kind, a, b]) => {
      const parts =
        kind.endsWith("a line") && kind !== "break a line" ? text.split(/(?<=\n)/) : text.match(/\/\/.*|\w+|\s+|./gs);
      const code = [...parts.keys()].filter((n) => !/^\s*(\/\/|$)/.test(parts[n]));
      const at = code[a % code.length];
      const to = code[b % code.length];
      if (kind === "break a line") return parts.toSpliced(at, 0, "\n").join("");
      const without = kind === "none" ? parts : parts.with(at, "");
      return (kind === "move a line" ? without.toSpliced(to, 0, parts[at]) : without).join("");
    });
    const cwd = workspace(Object.fromEntries(texts.map((text, n) => [`f${n}.go`, text])));
    const { stderr } = spawnSync("gofmt", ["-e", "-l", "."], { cwd, encoding: "utf8", maxBuffer: 1 << 28 });
    const complaints = Map.groupBy(stderr.split("\n"), (line) => /^f(\d+)\.go/.exec(line)?.[1]);
    const missed = [];
    const flagged = [];
    for (const [n, text] of texts.entries()) {
      const [complaint] = complaints.get(String(n)) ?? [];
      const verdict = await syntax.check("a.go", undefined, text);
      const lineOf = (line) =>
        text
          .split("\n")
          .slice(Math.max(0, line - 1), line + 1)
          .join("⏎")
          .slice(0, 120);
      if (complaint && verdict.status !== "broken")
        missed.push(`${complaint} ${lineOf(Number(complaint.split(":")[1]) - 1)}`);
      if (!complaint && verdict.status === "broken")
        flagged.push(`${cases[n][0][0]} ${verdict.errors[0].message} ${lineOf(verdict.errors[0].line)}`);
    }
    const broken = complaints.size - 1;
    console.log(
      { valid: texts.length - broken, flagged: flagged.length, broken, missed: missed.length },
      flagged.slice(0, 20),
      missed.slice(0, 40),
    );
    expect(flagged.length).toBeLessThanOrEqual(0.005 * (texts.length - broken));
    expect(missed.length).toBeLessThanOrEqual(0.01 * broken);
  },
  3_600_000,
);
