// After a loose match, the file's text and `old` differ in their quotes, dashes or spaces. What the step leaves alone
// must keep the file's form, so its change is carried over piece by piece.
import { Change, type Splice } from "../changes/change.ts";
import type { Hunk } from "../diff/hunks.ts";
import { pairLines } from "../diff/pairing.ts";
import { wordSplices } from "../diff/words.ts";
import { indentOf } from "../layout/indent.ts";
import { fold, folding } from "./folding.ts";

/** Beyond this a hunk is compared line by line. */
const MAX_COMPARED = 2000;

/** `found` with the change from `old` to `next` made in it. `found` and `old` are equal once folded. */
function merge(found: string, old: string, next: string): string {
  if (found === old) return next;
  const unfoldOld = folding(old).invert(old);
  const foldFound = folding(found);
  const splices: Splice[] = [];
  for (const { from, to, insert } of wordSplices(old, next)) {
    const folded = unfoldOld.origin({ from, to });
    const span = foldFound.origin(folded);
    const isInsertion = folded.from === folded.to;
    let start = span.from;
    // An insertion at the end of a line goes before the space that trails there.
    if (isInsertion) start = folded.from === 0 ? 0 : Math.min(start, foldFound.origin({ from: 0, to: folded.from }).to);
    start = Math.max(start, splices.at(-1)?.to ?? 0);
    splices.push({ from: start, to: isInsertion ? start : Math.max(start, span.to), insert });
  }
  const merged = new Change(found.length, splices).apply(found);
  // A change to a part of one character, such as one dot of `…`, cannot be carried over.
  return fold(merged) === fold(next) ? merged : next;
}

/** The lines of `next`, with all that `hunks` leave alone within their lines taken from `found`. */
export function inFormOfFile(
  found: readonly string[],
  old: readonly string[],
  next: readonly string[],
  hunks: readonly Hunk[],
): string[] {
  const lines = [...next];
  for (const { aFrom, aTo, bFrom, bTo } of hunks) {
    if (aFrom === aTo || bFrom === bTo) continue;
    const fileLines = found.slice(aFrom, aTo);
    // Under another indentation, `next` has been given the file's already.
    const oldLines = old.slice(aFrom, aTo).map((line, n) => {
      const indent = indentOf(fileLines[n]);
      return fold(line) === fold(fileLines[n]) ? line : indent + line.slice(indentOf(line).length);
    });
    const nextLines = next.slice(bFrom, bTo);
    const oldText = oldLines.join("\n");
    const nextText = nextLines.join("\n");
    if (oldText.length + nextText.length <= MAX_COMPARED) {
      for (const [n, line] of merge(fileLines.join("\n"), oldText, nextText).split("\n").entries())
        lines[bFrom + n] = line;
      continue;
    }
    for (const { removed, added } of pairLines(oldLines, nextLines))
      if (removed !== undefined && added !== undefined)
        lines[bFrom + added] = merge(fileLines[removed], oldLines[removed], nextLines[added]);
  }
  return lines;
}
