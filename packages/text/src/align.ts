import { doubtOtherBlocks } from "./block-doubts.ts";
import { doubtChangedOriginals, doubtMovedBlocks, doubtNearRewrites } from "./doubts.ts";
import { type Hunk, hunksOfMatching, type LineDiff } from "./hunks.ts";
import { languageOf } from "./languages.ts";
import type { Layout } from "./layout/layout.ts";
import { intern, matchLines } from "./matching.ts";

const NO_LAYOUT: Layout = { strip: (text) => text };

/**
 * Which lines of `a` are certainly which lines of `b`, ignoring what is layout in the language of `path`. A line
 * whose identity is in doubt lies inside a hunk, like a changed one. Deterministic, and O(n log n).
 */
export const alignLines = (a: readonly string[], b: readonly string[], path = ""): Hunk[] =>
  align(a, b, languageOf(path).layout);

/** As `alignLines`, but whitespace counts. */
export const alignExactly: LineDiff = (a, b) => align(a, b, NO_LAYOUT);

function align(a: readonly string[], b: readonly string[], layout: Layout): Hunk[] {
  const stripped = (all: readonly string[]) =>
    layout === NO_LAYOUT || all.length === 0 ? all : layout.strip(all.join("\n")).split("\n");
  const lines = intern(stripped(a), stripped(b));
  const { earliest, latest } = matchLines(lines);
  const matching = earliest.map((partner, line) => (partner === latest[line] ? partner : -1));
  doubtOtherBlocks([a, b], layout, lines, matching);
  doubtMovedBlocks(lines, matching);
  doubtChangedOriginals(lines, matching);
  doubtNearRewrites(lines, earliest, matching);
  return hunksOfMatching(matching, b.length);
}
