// Aligns code that a formatter has been over. Lines that hold the same tokens, however wrapped, are joined into units,
// and the units are aligned like lines, with all the same doubts.

import type { Span } from "../changes/change.ts";
import { diffLines, forEachKept, type Hunk } from "../diff/hunks.ts";
import { languageOf } from "../languages/index.ts";
import { indentOf, isBlank } from "../layout/indent.ts";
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
  const left = breaksOf(a);
  const right = breaksOf(b);
  const hunks = diffLines(
    a.map(({ key }) => key),
    b.map(({ key }) => key),
  );
  forEachKept(hunks, a.length, (i, j, length) => {
    let lastShared = -1;
    for (let n = 0; n <= length; n++) {
      if (!left[i + n] || !right[j + n]) continue;
      if (lastShared >= 0) {
        left.fill(false, i + lastShared + 1, i + n);
        right.fill(false, j + lastShared + 1, j + n);
      }
      lastShared = n;
    }
  });
  return [left, right];
}

function unitsOf(lineCount: number, tokens: readonly Token[], breaks: readonly boolean[]): Unit[] {
  const units: Unit[] = [];
  const fillTo = (line: number) => {
    for (let from = units.at(-1)?.to ?? 0; from < line; from++) units.push({ from, to: from + 1, tokens: [] });
  };
  let start = 0;
  for (let end = 1; end <= tokens.length; end++) {
    if (!breaks[end]) continue;
    fillTo(tokens[start].first);
    units.push({ from: tokens[start].first, to: tokens[end - 1].last + 1, tokens: tokens.slice(start, end) });
    start = end;
  }
  fillTo(lineCount);
  return units;
}

/** The text by which a unit is compared. A line without tokens, such as a lone backslash, equals only itself. */
function textOfUnit({ from, tokens }: Unit, lines: readonly string[]): string {
  if (tokens.length === 0) return lines[from].trim();
  return indentOf(lines[from]) + tokens.map(({ key }) => key).join(" ");
}

function alignUnits(a: readonly string[], b: readonly string[], path: string): AlignedHunk[] {
  const language = languageOf(path);
  const oldTokens = language.layout.tokens?.(a.join("\n")) ?? [];
  const newTokens = language.layout.tokens?.(b.join("\n")) ?? [];
  const [oldBreaks, newBreaks] = sharedBreaks(oldTokens, newTokens);
  const oldUnits = unitsOf(a.length, oldTokens, oldBreaks);
  const newUnits = unitsOf(b.length, newTokens, newBreaks);
  const left = oldUnits.map((unit) => textOfUnit(unit, a));
  const right = newUnits.map((unit) => textOfUnit(unit, b));
  const layout = { ...language.layout, strip: (text: string) => text.replace(/^[ \t]+/gm, "") };
  const changed = alignBy(left, right, { ...language, layout });
  const startOf = (units: readonly Unit[], n: number) => units[n]?.from ?? units.at(-1)?.to ?? 0;
  const hunks = changed.map(({ aFrom, aTo, bFrom, bTo }): AlignedHunk => {
    const isGap = left.slice(aFrom, aTo).every(isBlank) && right.slice(bFrom, bTo).every(isBlank);
    const hunk = {
      aFrom: startOf(oldUnits, aFrom),
      aTo: startOf(oldUnits, aTo),
      bFrom: startOf(newUnits, bFrom),
      bTo: startOf(newUnits, bTo),
    };
    return isGap ? { ...hunk, layout: "gap" } : hunk;
  });
  forEachKept(changed, oldUnits.length, (i, j, length) => {
    for (let n = 0; n < length; n++) {
      const oldUnit = oldUnits[i + n];
      const newUnit = newUnits[j + n];
      const hunk = { aFrom: oldUnit.from, aTo: oldUnit.to, bFrom: newUnit.from, bTo: newUnit.to };
      const isAlike = ({ line }: Token, k: number) => line - oldUnit.from === newUnit.tokens[k]?.line - newUnit.from;
      const lostComma = oldUnit.tokens.at(-1)?.hasComma && !newUnit.tokens.at(-1)?.hasComma;
      if (lostComma && a[oldUnit.to - 1].trimEnd().endsWith(",")) hunks.push(hunk);
      else if (oldUnit.to - oldUnit.from !== newUnit.to - newUnit.from || !oldUnit.tokens.every(isAlike))
        hunks.push({ ...hunk, layout: "wrapping" });
    }
  });
  return hunks.sort((x, y) => x.aFrom - y.aFrom || x.bFrom - y.bFrom);
}

const changedLines = (hunks: readonly AlignedHunk[]) =>
  hunks.reduce((sum, { aFrom, aTo, bFrom, bTo, layout }) => sum + (layout ? 0 : aTo - aFrom + bTo - bFrom), 0);

/** As `alignLines`. In JavaScript, TypeScript and Python it also sees through the changes that a formatter makes. */
export function alignReformatted(a: readonly string[], b: readonly string[], path = ""): AlignedHunk[] {
  const byLines = alignLines(a, b, path);
  const mayBeFormatting = ({ aFrom, aTo, bFrom, bTo }: Hunk) =>
    (aFrom < aTo && bFrom < bTo) || (a.slice(aFrom, aTo).every(isBlank) && b.slice(bFrom, bTo).every(isBlank));
  if (!languageOf(path).layout.tokens || a.length > MAX_LINES || !byLines.some(mayBeFormatting)) return byLines;
  const byUnits = alignUnits(a, b, path);
  return changedLines(byUnits) < changedLines(byLines) ? byUnits : byLines;
}
