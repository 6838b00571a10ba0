// Line alignment that treats every doubt as a change.

import { type Hunk, hunksOfMatching, type LineDiff } from "../diff/hunks.ts";
import { intern, matchLines } from "../diff/matching.ts";
import { languageOf } from "../languages/index.ts";
import type { Layout } from "../layout/layout.ts";
import { doubtOtherBlocks } from "./block-doubts.ts";
import { blocksOf, type Nesting } from "./blocks.ts";
import { doubtChangedOriginals, doubtMovedBlocks, doubtNearRewrites } from "./doubts.ts";
import { settleWholeBlocks } from "./settle.ts";

const NO_LAYOUT: Layout = { strip: (text) => text };

/**
 * Which lines of `a` are certainly which lines of `b`, ignoring what is layout in the language of `path`. A line
 * whose identity is in doubt lies inside a hunk, like a changed one. Deterministic, and O(n log n).
 */
export const alignLines = (a: readonly string[], b: readonly string[], path = ""): Hunk[] =>
  alignBy(a, b, languageOf(path));

/** As `alignLines`, but whitespace counts. */
export const alignExactly: LineDiff = (a, b) => alignBy(a, b, { layout: NO_LAYOUT });

/** The alignment under a language's rules. */
export function alignBy(a: readonly string[], b: readonly string[], rules: Nesting): Hunk[] {
  const { layout } = rules;
  const stripped = (all: readonly string[]) =>
    layout === NO_LAYOUT || all.length === 0 ? all : layout.strip(all.join("\n")).split("\n");
  const lines = intern(stripped(a), stripped(b));
  const { earliest, latest } = matchLines(lines);
  const matching = earliest.map((partner, line) => (partner === latest[line] ? partner : -1));
  const blocks = [blocksOf(a, rules), blocksOf(b, rules)] as const;
  doubtOtherBlocks(blocks, layout, lines, matching);
  doubtMovedBlocks(lines, matching);
  doubtChangedOriginals(lines, matching);
  doubtNearRewrites(lines, earliest, matching);
  settleWholeBlocks(blocks, lines, matching);
  return hunksOfMatching(matching, b.length);
}
