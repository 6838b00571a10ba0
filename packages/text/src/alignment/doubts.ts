// Rules that unmatch lines of an alignment. The longest matching is not always what really happened, and each rule
// finds lines that could as well have come from somewhere else.
import { hunksOfMatching } from "../diff/hunks.ts";
import { type Interned, isUnique, uniquePartners } from "../diff/matching.ts";

/**
 * A unique line that is not matched with its twin has moved, and took the equal lines around it along. A best
 * alignment may have paired those with look-alikes that stayed, as when two functions with one body swap places.
 */
export function doubtMovedBlocks(lines: Interned, matching: Int32Array): void {
  const { a, b } = lines;
  const partners = uniquePartners(lines);
  const claimed = new Int32Array(b.length).fill(-1);
  const doubted: number[] = [];
  for (let line = 0; line < a.length; line++) {
    if (partners[line] < 0 || matching[line] === partners[line]) continue;
    const shift = partners[line] - line;
    let from = line;
    let to = line + 1;
    while (from > 0 && a[from - 1] === b[from - 1 + shift]) from--;
    while (to < a.length && a[to] === b[to + shift]) to++;
    for (let moved = from; moved < to; moved++) {
      claimed[moved + shift] = moved;
      if (matching[moved] !== moved + shift) doubted.push(moved);
    }
    line = to - 1;
  }
  for (const line of doubted) matching[line] = -1;
  matching.forEach((partner, line) => {
    if (partner >= 0 && claimed[partner] >= 0 && claimed[partner] !== line) matching[line] = -1;
  });
}

/**
 * When a block is copied and a line of the original is then changed, only the copy still has that line, and the best
 * alignment follows it there. The sign is that once-unique lines on both sides of it now stand twice.
 */
export function doubtChangedOriginals({ a, inA, inB }: Interned, matching: Int32Array): void {
  const REACH = 3;
  const copied = (line: number) => line >= 0 && line < a.length && inA[a[line]] === 1 && inB[a[line]] > 1;
  const near = (line: number, step: number, test: (line: number) => boolean) => {
    for (let distance = 1; distance <= REACH; distance++) if (test(line + step * distance)) return true;
    return false;
  };
  const unsettled = (line: number) => copied(line) && matching[line] < 0;
  const doubted: number[] = [];
  for (let line = 0; line < a.length; line++) {
    if (matching[line] < 0 || !near(line, -1, copied) || !near(line, 1, copied)) continue;
    if (near(line, -1, unsettled) || near(line, 1, unsettled)) doubted.push(line);
  }
  for (const line of doubted) matching[line] = -1;
}

/**
 * Where lines were both lost and gained, a repeated line nearby may belong to either side. Only a unique line
 * settles it, so up to the nearest one, lines that the hunk also holds are in doubt.
 */
export function doubtNearRewrites(lines: Interned, best: Int32Array, matching: Int32Array): void {
  const REACH = 12;
  const { a, b } = lines;
  const isUnsettled = (line: number) => line >= 0 && line < a.length && !isUnique(lines, line);
  for (const { aFrom, aTo, bFrom, bTo } of hunksOfMatching(best, b.length)) {
    if (aFrom === aTo || bFrom === bTo) continue;
    const held = new Set([...a.subarray(aFrom, aTo), ...b.subarray(bFrom, bTo)]);
    for (const [start, step] of [
      [aFrom - 1, -1],
      [aTo, 1],
    ]) {
      for (let line = start, n = 0; n < REACH && isUnsettled(line); line += step, n++) {
        if (held.has(a[line])) matching[line] = -1;
      }
    }
  }
}
