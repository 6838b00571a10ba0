// The gate against Python's own compiler, on its standard library and on mutants of it.
import * as fc from "fast-check";
import { afterAll, expect, test } from "vitest";
import { Syntax } from "../src/index.ts";
import { complaintOf, pythonLibrary } from "./python.ts";

const MUTANTS = Number(process.env.FC_MUTANTS ?? 600);
const TOKEN = /\w+|[^\s\w]/g;

const syntax = new Syntax();
afterAll(() => syntax.close());
const errorOf = async (text) => (await syntax.check("a.py", undefined, text)).errors?.[0].message;

const library = pythonLibrary().filter(
  ([, text], n) => n % (process.env.FC_MUTANTS ? 1 : 4) === 0 && !complaintOf(text),
);

const inLine = (change) => (lines, at, pick) => {
  const tokens = [...lines[at].matchAll(TOKEN)];
  const { 0: token, index } = tokens[pick % tokens.length];
  return lines.with(at, lines[at].slice(0, index) + change(token, pick) + lines[at].slice(index + token.length));
};
const STRAYS = [..."()[]{}:,=*.'\"\\", "return", "await", "yield", "in", "not", "else", "lambda", "async", "1"];

/** The slips of an edit: a line or a token lost, doubled, shifted or out of place. */
const SLIPS = [
  (lines, at) => lines.toSpliced(at, 1),
  (lines, at, pick) => lines.toSpliced(at, 2 + (pick % 4)),
  (lines, at) => lines.toSpliced(at, 0, lines[at]),
  (lines, at) => lines.toSpliced(at, 2, lines[at + 1] ?? "", lines[at]),
  (lines, at) => lines.toSpliced(at, 2, lines[at] + (lines[at + 1] ?? "")),
  (lines, at) => lines.with(at, lines[at].replace(/^ {1,4}/, "")),
  (lines, at) => lines.with(at, lines[at].trimStart()),
  (lines, at, pick) => lines.with(at, [" ", "    ", "\t"][pick % 3] + lines[at]),
  (lines, at) => lines.with(at, lines[at].replace(/^ {4}/, "\t")),
  (lines, at, pick) => lines.toSpliced(pick % lines.length, 0, lines[at]),
  inLine(() => ""),
  inLine((token) => `${token} ${token}`),
  inLine((token, pick) => `${STRAYS[(pick >> 8) % STRAYS.length]} ${token}`),
];

test("no valid file is flagged", async () => {
  const errors = await Promise.all(library.map(async ([name, text]) => [name, await errorOf(text)]));
  console.log({ validFiles: library.length });
  expect(library.length).toBeGreaterThan(100);
  expect(errors.filter(([, error]) => error)).toEqual([]);
});

test("the gate refuses the mutants that Python refuses, and no others", async () => {
  const files = library.filter(([, text]) => text.length > 500 && text.length < 30_000);
  const number = fc.noBias(fc.nat(1 << 24));
  const draws = await fc.sample(fc.tuple(number, number, number, number), { numRuns: MUTANTS });
  const missed = [];
  const falseAlarms = [];
  let broken = 0;
  for (const [file, slip, place, pick] of draws) {
    const [name, text] = files[file % files.length];
    const lines = text.split("\n");
    const filled = [...lines.keys()].filter((at) => /^\s*[^\s#]/.test(lines[at]));
    if (filled.length === 0) continue;
    const at = filled[place % filled.length];
    const mutant = SLIPS[slip % SLIPS.length](lines, at, pick).join("\n");
    const ours = errorOf(mutant);
    const theirs = complaintOf(mutant);
    if (theirs) broken++;
    if (!theirs !== !(await ours)) (theirs ? missed : falseAlarms).push(`${name}:${at + 1} ${theirs ?? (await ours)}`);
  }
  console.log({ mutants: MUTANTS, broken, missed, falseAlarms });
  expect(broken).toBeGreaterThan(MUTANTS / 4);
  expect(missed.length / broken).toBeLessThanOrEqual(0.001);
  expect(falseAlarms).toEqual([]);
}, 3_600_000);
