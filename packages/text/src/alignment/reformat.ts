// Aligns code that a formatter has been over. Lines that hold the same tokens, however wrapped, are joined into units,
// and the units are aligned like lines, with all the same doubts.

import type { Span } from "../change.ts";
import { diffLines, forEachKept, type Hunk } from "../hunks.ts";
import { indentOf, isBlank } from "../indent.ts";
import { languageOf } from "../languages/index.ts";
import type { Token } from "../layout/layout.ts";
import { alignBy, alignLines } from "./align.ts";

/** Longer texts are only aligned by lines. */
const MAX_LINES = 50_000;

/** A hunk of an alignment. With `layout`, it has the same code in other lines, or only blank lines on either side. */
export interface AlignedHunk extends Hunk {
  readonly layout?: "wrapping" | "gap";
}

/** Whole lines and their tokens. A blank line has none. */
interface Unit extends Span {
  readonly tokens: readonly Token[];
}

/** For each token, and for the end, whether it is the first on its line. */
const breaksOf = (tokens: readonly Token[]) =>
  Array.from(
    { length: tokens.length + 1 },
    (_, n) => !tokens[n - 1] || !tokens[n] || tokens[n - 1].last < tokens[n].first,
  );

/** The line breaks of both sides, less those that only one has in a stretch of equal tokens between shared ones. */
function sharedBreaks(a: readonly Token[], b: readonly Token[]): [boolean[], boolean[]] {
  const [left, right] = [breaksOf(a), breaksOf(b)];
  const hunks = diffLines(
    a.map(({ key }) => key),
    b.map(({ key }) => key),
  );
  forEachKept(hunks, a.length, (i, j, length) => {
    for (let [n, last] = [0, -1]; n <= length; n++) {
      if (!left[i + n] || !right[j + n]) continue;
      if (last >= 0)
        for (const [breaks, start] of [
          [left, i],
          [right, j],
        ] as const)
          breaks.fill(false, start + last + 1, start + n);
      last = n;
    }
  });
  return [left, right];
}

function unitsOf(lineCount: number, tokens: readonly Token[], breaks: readonly boolean[]): Unit[] {
  const units: Unit[] = [];
  const fillTo = (line: number) => {
    for (let from = units.at(-1)?.to ?? 0; from < line; from++) units.push({ from, to: from + 1, tokens: [] });
  };
  for (let [start, end] = [0, 1]; end <= tokens.length; end++) {
    if (!breaks[end]) continue;
    fillTo(tokens[start].first);
    units.push({ from: tokens[start].first, to: tokens[end - 1].last + 1, tokens: tokens.slice(start, end) });
    start = end;
  }
  fillTo(lineCount);
  return units;
}

function alignUnits(lines: readonly [readonly string[], readonly string[]], path: string): AlignedHunk[] {
  const language = languageOf(path);
  const [a, b] = lines.map((all) => language.layout.tokens?.(all.join("\n")) ?? []);
  const [was, is] = sharedBreaks(a, b).map((breaks, side) => unitsOf(lines[side].length, side === 0 ? a : b, breaks));
  // A line that is not blank and has no token, such as a lone backslash, is only ever equal to itself.
  const [left, right] = [was, is].map((units, side) =>
    units.map(({ from, tokens }) =>
      tokens.length > 0
        ? indentOf(lines[side][from]) + tokens.map(({ key }) => key).join(" ")
        : lines[side][from].trim(),
    ),
  );
  const layout = { ...language.layout, strip: (text: string) => text.replace(/^[ \t]+/gm, "") };
  const changed = alignBy(left, right, { ...language, layout });
  const startOf = (units: readonly Unit[], n: number) => units[n]?.from ?? units.at(-1)?.to ?? 0;
  const hunks = changed.map(({ aFrom, aTo, bFrom, bTo }): AlignedHunk => {
    const isGap = left.slice(aFrom, aTo).every(isBlank) && right.slice(bFrom, bTo).every(isBlank);
    const hunk = {
      aFrom: startOf(was, aFrom),
      aTo: startOf(was, aTo),
      bFrom: startOf(is, bFrom),
      bTo: startOf(is, bTo),
    };
    return isGap ? { ...hunk, layout: "gap" } : hunk;
  });
  forEachKept(changed, was.length, (i, j, length) => {
    for (let n = 0; n < length; n++) {
      const [one, other] = [was[i + n], is[j + n]];
      const hunk = { aFrom: one.from, aTo: one.to, bFrom: other.from, bTo: other.to };
      const isAlike = ({ line }: Token, k: number) => line - one.from === other.tokens[k]?.line - other.from;
      const lostComma = one.tokens.at(-1)?.hasComma && !other.tokens.at(-1)?.hasComma;
      if (lostComma && lines[0][one.to - 1].trimEnd().endsWith(",")) hunks.push(hunk);
      else if (one.to - one.from !== other.to - other.from || !one.tokens.every(isAlike))
        hunks.push({ ...hunk, layout: "wrapping" });
    }
  });
  return hunks.sort((x, y) => x.aFrom - y.aFrom || x.bFrom - y.bFrom);
}

const changedLines = (hunks: readonly AlignedHunk[]) =>
  hunks.reduce((sum, { aFrom, aTo, bFrom, bTo, layout }) => sum + (layout ? 0 : aTo - aFrom + bTo - bFrom), 0);

/** As `alignLines`. In JavaScript, TypeScript and Python it also sees through the changes that a formatter makes. */
export function alignReformatted(a: readonly string[], b: readonly string[], path = ""): AlignedHunk[] {
  const plain = alignLines(a, b, path);
  const mayBeFormatting = ({ aFrom, aTo, bFrom, bTo }: Hunk) =>
    (aFrom < aTo && bFrom < bTo) || (a.slice(aFrom, aTo).every(isBlank) && b.slice(bFrom, bTo).every(isBlank));
  if (!languageOf(path).layout.tokens || a.length > MAX_LINES || !plain.some(mayBeFormatting)) return plain;
  const byUnits = alignUnits([a, b], path);
  return changedLines(byUnits) < changedLines(plain) ? byUnits : plain;
}
