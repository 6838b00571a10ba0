// The one rule that matches lines which an alignment left in doubt.

import { type Interned, isUnique } from "../diff/matching.ts";
import type { Blocks } from "./blocks.ts";

/**
 * A block whose opening line is unique, and which reads the same on both sides from there to its end, is that block.
 * A look-alike after it can make its last lines seem to have two places. The rule holds only where the next block is
 * still there, and nothing known has come between: lines that went or moved across the border could leave the same text.
 */
export function settleWholeBlocks(
  [before, after]: readonly [Blocks, Blocks],
  ids: Interned,
  matching: Int32Array,
): void {
  const { a, b, inA, inB } = ids;
  const isPinned = (line: number) => matching[line] >= 0 && isUnique(ids, line);
  for (let line = 0; line < a.length; line++) {
    if (!isPinned(line)) continue;
    const end = before.end[line];
    const shift = matching[line] - line;
    if (after.end[line + shift] !== end + shift || (end < a.length && !isPinned(end))) continue;
    const next = end < a.length ? matching[end] : b.length;
    const between = b.subarray(end + shift, next);
    const isNew = !(inA[between[0]] > 0) && !between.some((id) => inA[id] === 1 && inB[id] === 1);
    if (next < end + shift || !isNew) continue;
    if (!a.subarray(line, end).every((id, n) => id === b[line + shift + n])) continue;
    for (let member = line; member < end; member++) matching[member] = member + shift;
    line = end - 1;
  }
}
