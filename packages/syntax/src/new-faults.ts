import { type Doc, diffLines, mapLine } from "@multiedit/text";
import type { Fault } from "./types.ts";

/** The faults of `after` that stand for none of `before`, wherever those have moved. */
export function newFaults(before: Doc, old: readonly Fault[], after: Doc, present: readonly Fault[]): Fault[] {
  const signature = (doc: Doc, { from, message }: Fault) =>
    `${message}\n${doc.line(doc.lineAt(from)).trim().slice(0, 200)}`;
  const unclaimed = Map.groupBy(old, (fault) => signature(before, fault));
  const unexplained = present.filter((fault) => !unclaimed.get(signature(after, fault))?.pop());
  if (unexplained.length === 0) return [];

  // An edit in or near a broken stretch rewords its error. An old fault that is gone from the same lines is that one.
  const hunks = diffLines(before.lines(), after.lines());
  const places = [...unclaimed.values()].flat().map((fault) => {
    const { from, to } = before.linesAt(fault);
    const first = mapLine(hunks, from).from;
    return { from: first, to: Math.max(first + 1, mapLine(hunks, to - 1).to) };
  });
  return unexplained.filter((fault) => {
    const lines = after.linesAt(fault);
    const index = places.findIndex(({ from, to }) => from < lines.to && lines.from < to);
    if (index >= 0) places.splice(index, 1);
    return index < 0;
  });
}
