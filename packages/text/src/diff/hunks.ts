// Hunks: which lines of one text became which lines of another.

import { firstIndex } from "../binary-search.ts";
import type { Change, Span } from "../changes/change.ts";
import type { Doc } from "../documents/doc.ts";
import { intern, matchLines } from "./matching.ts";

/** Lines `[aFrom, aTo)` of an old text became lines `[bFrom, bTo)` of a new one. Lines between hunks are kept. */
export interface Hunk {
  readonly aFrom: number;
  readonly aTo: number;
  readonly bFrom: number;
  readonly bTo: number;
}

/** Compares two lists of lines. */
export type LineDiff = (a: readonly string[], b: readonly string[]) => Hunk[];

/** The gaps of an order-preserving matching from old lines to new ones, in which -1 is no match. */
export function hunksOfMatching(matching: Int32Array, newCount: number): Hunk[] {
  const hunks: Hunk[] = [];
  let aFrom = 0;
  let bFrom = 0;
  for (let aTo = 0; aTo <= matching.length; aTo++) {
    const bTo = aTo < matching.length ? matching[aTo] : newCount;
    if (bTo < 0) continue;
    if (aTo > aFrom || bTo > bFrom) hunks.push({ aFrom, aTo, bFrom, bTo });
    aFrom = aTo + 1;
    bFrom = bTo + 1;
  }
  return hunks;
}

const shifted = (hunk: Hunk, a: number, b: number): Hunk => ({
  aFrom: hunk.aFrom + a,
  aTo: hunk.aTo + a,
  bFrom: hunk.bFrom + b,
  bTo: hunk.bTo + b,
});

/** A short diff, for display. Where several are equally short it picks one; `alignLines` does not. */
export const diffLines: LineDiff = (a, b) => {
  let start = 0;
  let aEnd = a.length;
  let bEnd = b.length;
  while (start < aEnd && start < bEnd && a[start] === b[start]) start++;
  while (aEnd > start && bEnd > start && a[aEnd - 1] === b[bEnd - 1]) {
    aEnd--;
    bEnd--;
  }
  const { earliest } = matchLines(intern(a.slice(start, aEnd), b.slice(start, bEnd)));
  return hunksOfMatching(earliest, bEnd - start).map((hunk) => shifted(hunk, start, start));
};

/** The lines that `change` wrote on. No text is compared: some of them may have come out the same. */
export function touchedLines(before: Doc, change: Change, after: Doc): Hunk[] {
  const hunks: Hunk[] = [];
  change.splices.forEach(({ from, to, insert }, index) => {
    const start = change.starts[index];
    const end = start + insert.length;
    const aLast = before.lineAt(to);
    const bLast = after.lineAt(end);
    const spill = before.startOf(aLast) === to && after.startOf(bLast) === end ? 0 : 1;
    const hunk = { aFrom: before.lineAt(from), aTo: aLast + spill, bFrom: after.lineAt(start), bTo: bLast + spill };
    const last = hunks.at(-1);
    if (last && hunk.aFrom < last.aTo) hunks[hunks.length - 1] = { ...last, aTo: hunk.aTo, bTo: hunk.bTo };
    else hunks.push(hunk);
  });
  // The empty place after a final newline was counted as a line above, and is none.
  const aCount = before.lineCount;
  const bCount = after.lineCount;
  return hunks.map((hunk) =>
    hunk.aTo <= aCount && hunk.bTo <= bCount
      ? hunk
      : { ...hunk, aTo: Math.min(hunk.aTo, aCount), bTo: Math.min(hunk.bTo, bCount) },
  );
}

/** Narrows each hunk to the lines that differ, by running `diff` inside it. */
export function refineHunks(before: Doc, hunks: readonly Hunk[], after: Doc, diff: LineDiff = diffLines): Hunk[] {
  return hunks.flatMap((hunk) => {
    const { aFrom, aTo, bFrom, bTo } = hunk;
    if (aFrom === aTo || bFrom === bTo) return aFrom === aTo && bFrom === bTo ? [] : [hunk];
    if (aTo - aFrom === 1 && bTo - bFrom === 1) return before.line(aFrom) === after.line(bFrom) ? [] : [hunk];
    return diff(before.lines(aFrom, aTo), after.lines(bFrom, bTo)).map((inner) => shifted(inner, aFrom, bFrom));
  });
}

/** Joins hunks that have no kept line between them. */
export function joinHunks(hunks: readonly Hunk[]): Hunk[] {
  const joined: Hunk[] = [];
  for (const hunk of hunks) {
    const last = joined.at(-1);
    if (last?.aTo === hunk.aFrom) joined[joined.length - 1] = { ...last, aTo: hunk.aTo, bTo: hunk.bTo };
    else joined.push(hunk);
  }
  return joined;
}

/** Where an old line went: to one line if it was kept, else to whatever took its hunk's place. */
export function mapLine(hunks: readonly Hunk[], line: number): Span & { kept: boolean } {
  const index = firstIndex(hunks.length, (i) => hunks[i].aTo > line);
  const hunk = hunks[index] as Hunk | undefined;
  if (hunk && hunk.aFrom <= line) return { from: hunk.bFrom, to: hunk.bTo, kept: false };
  const from = index === 0 ? line : line + hunks[index - 1].bTo - hunks[index - 1].aTo;
  return { from, to: from + 1, kept: true };
}

/** Calls `visit` for each run of kept lines, with its old start, its new start and its length. */
export function forEachKept(
  hunks: readonly Hunk[],
  oldCount: number,
  visit: (a: number, b: number, length: number) => void,
): void {
  let a = 0;
  let b = 0;
  for (const hunk of hunks) {
    if (hunk.aFrom > a) visit(a, b, hunk.aFrom - a);
    a = hunk.aTo;
    b = hunk.bTo;
  }
  if (oldCount > a) visit(a, b, oldCount - a);
}

/** Sorts spans, drops empty ones, and joins those that overlap or touch. */
export function mergeSpans(spans: readonly Span[]): Span[] {
  const merged: Span[] = [];
  for (const { from, to } of spans.toSorted((x, y) => x.from - y.from)) {
    if (to <= from) continue;
    const last = merged.at(-1);
    if (last && from <= last.to) merged[merged.length - 1] = { from: last.from, to: Math.max(last.to, to) };
    else merged.push({ from, to });
  }
  return merged;
}

/** Single lines as merged spans. */
export const spansOfLines = (lines: readonly number[]): Span[] =>
  mergeSpans(lines.map((line) => ({ from: line, to: line + 1 })));
