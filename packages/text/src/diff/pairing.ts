// Pairs the removed and the added lines of a hunk.
import { diffWords } from "./words.ts";

export { diffWords };

/** A row of a diff, by index: a removed line, an added one, or with both a rewritten one. */
export interface LinePair {
  readonly removed?: number;
  readonly added?: number;
}

const LOOK_AHEAD = 4;

function resemble(a: string, b: string): boolean {
  const left = a.trim();
  const right = b.trim();
  const shared = diffWords(left, right).reduce((sum, part) => sum + (part.kind === "same" ? part.text.length : 0), 0);
  return shared * 4 >= left.length + right.length;
}

/** Pairs the removed and added lines of a hunk, in order. Lazy, since few rows of a large hunk are ever shown. */
export function* pairLines(removed: readonly string[], added: readonly string[]): Generator<LinePair> {
  let next = 0;
  for (let line = 0; line < removed.length; line++) {
    const reach = LOOK_AHEAD + Math.min(4 * LOOK_AHEAD, Math.max(0, added.length - removed.length));
    const skipped = added.slice(next, next + reach).findIndex((candidate) => resemble(removed[line], candidate));
    for (let n = 0; n < skipped; n++) yield { added: next++ };
    // With as many lines left on both sides, one that resembles nothing was still rewritten in place.
    const inPlace = () =>
      removed.length - line === added.length - next &&
      !removed.slice(line + 1, line + LOOK_AHEAD).some((later) => resemble(later, added[next]));
    yield skipped >= 0 || inPlace() ? { removed: line, added: next++ } : { removed: line };
  }
  while (next < added.length) yield { added: next++ };
}
