import { doubtOtherBlocks } from "./block-doubts.ts";
import { doubtChangedOriginals, doubtMovedBlocks, doubtNearRewrites } from "./doubts.ts";
import { hunksOfMatching, type LineDiff } from "./hunks.ts";
import { withoutLayout } from "./layout.ts";
import { intern, matchLines } from "./matching.ts";

/**
 * Which lines of `a` are certainly which lines of `b`, ignoring layout. A line whose identity is in doubt lies
 * inside a hunk, like a changed one. Deterministic, and O(n log n).
 */
export const alignLines: LineDiff = (a, b) => align(a, b, withoutLayout);

/** As `alignLines`, but whitespace counts. */
export const alignExactly: LineDiff = (a, b) => align(a, b);

function align(a: readonly string[], b: readonly string[], key?: (line: string) => string) {
  const lines = intern(a, b, key);
  const { earliest, latest } = matchLines(lines);
  const matching = earliest.map((partner, line) => (partner === latest[line] ? partner : -1));
  doubtOtherBlocks(a, b, lines, matching);
  doubtMovedBlocks(lines, matching);
  doubtChangedOriginals(lines, matching);
  doubtNearRewrites(lines, earliest, matching);
  return hunksOfMatching(matching, b.length);
}
