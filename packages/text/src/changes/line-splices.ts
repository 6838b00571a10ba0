// Turns differences between lines into splices.

import { diffLines, type Hunk } from "../diff/hunks.ts";
import type { Splice } from "./change.ts";

/** Splices that carry out `hunks` on `lines`, which start at `offset` and are joined by newlines. */
export function lineSplices(
  lines: readonly string[],
  offset: number,
  hunks: readonly Hunk[],
  next: readonly string[],
): Splice[] {
  const starts = [offset];
  for (const line of lines) starts.push(starts[starts.length - 1] + line.length + 1);
  return hunks.map(({ aFrom, aTo, bFrom, bTo }) => {
    const added = next.slice(bFrom, bTo);
    if (aFrom < aTo && bFrom < bTo) return { from: starts[aFrom], to: starts[aTo] - 1, insert: added.join("\n") };
    // Whole lines come and go with the newline after them; at the very end, with the one before.
    return aTo < lines.length
      ? { from: starts[aFrom], to: starts[aTo], insert: added.map((line) => `${line}\n`).join("") }
      : { from: starts[aFrom] - 1, to: starts[aTo] - 1, insert: added.map((line) => `\n${line}`).join("") };
  });
}

/** Splices from one text to another that leave their common lines alone. */
export function splicesBetween(before: string, after: string): Splice[] {
  const a = before.split("\n");
  const b = after.split("\n");
  return lineSplices(a, 0, diffLines(a, b), b);
}
