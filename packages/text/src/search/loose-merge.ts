// After a loose match, the file's text and `old` differ in their quotes, dashes or spaces. What the step leaves alone
// must keep the file's form, so its change is carried over piece by piece.
import { Change, type Splice } from "../change.ts";
import type { Hunk } from "../hunks.ts";
import { indentOf } from "../indent.ts";
import { pairLines } from "../pairing.ts";
import { wordSplices } from "../words.ts";
import { fold, folding } from "./folding.ts";

/** Beyond this a hunk is compared line by line. */
const MAX_COMPARED = 2000;

/** `found` with the change from `old` to `next` made in it. `found` and `old` are equal once folded. */
function merge(found: string, old: string, next: string): string {
  if (found === old) return next;
  const [ofOld, ofFound] = [folding(old), folding(found)];
  const [toOld, toFound] = [ofOld.invert(old), ofFound];
  const splices: Splice[] = [];
  for (const { from, to, insert } of wordSplices(old, next)) {
    const folded = toOld.origin({ from, to });
    const span = toFound.origin(folded);
    // An insertion at the end of a line goes before the space that trails there.
    const start =
      folded.from === folded.to ? Math.min(span.from, toFound.origin({ from: 0, to: folded.from }).to) : span.from;
    const first = Math.max(folded.from === 0 && folded.to === 0 ? 0 : start, splices.at(-1)?.to ?? 0);
    splices.push({ from: first, to: folded.from === folded.to ? first : Math.max(first, span.to), insert });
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
    const theirs = found.slice(aFrom, aTo);
    // Under another indentation, `next` has been given the file's already.
    const was = old.slice(aFrom, aTo).map((line, n) => {
      const indent = indentOf(theirs[n]);
      return fold(line) === fold(theirs[n]) ? line : indent + line.slice(indentOf(line).length);
    });
    const is = next.slice(bFrom, bTo);
    const [oldText, nextText] = [was.join("\n"), is.join("\n")];
    if (oldText.length + nextText.length <= MAX_COMPARED) {
      for (const [n, line] of merge(theirs.join("\n"), oldText, nextText).split("\n").entries())
        lines[bFrom + n] = line;
      continue;
    }
    for (const { removed, added } of pairLines(was, is))
      if (removed !== undefined && added !== undefined)
        lines[bFrom + added] = merge(theirs[removed], was[removed], is[added]);
  }
  return lines;
}
