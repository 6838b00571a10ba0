import { type Doc, diffLines, mapLine } from "@multiedit/text";
import type { Fault } from "./types.ts";

/** The faults of `after` that stand for none of `before`, wherever those have moved. */
export function newFaults(before: Doc, old: readonly Fault[], after: Doc, present: readonly Fault[]): Fault[] {
  const signature = (doc: Doc, { from, message }: Fault) =>
    `${message}\n${doc.line(doc.lineAt(from)).trim().slice(0, 200)}`;
  const unclaimed = Map.groupBy(old, (fault) => signature(before, fault));
  const unexplained = present.filter((fault) => !unclaimed.get(signature(after, fault))?.pop());
  if (unexplained.length === 0) return [];

  const hunks = diffLines(before.lines(), after.lines());
  const places = [...unclaimed.values()].flat().map((fault) => {
    const { from, to } = before.linesAt(fault);
    const first = mapLine(hunks, from).from;
    return { from: first, to: Math.max(first + 1, mapLine(hunks, to - 1).to), message: fault.message };
  });
  /** Those of `faults` that find no old one gone from the same lines. */
  const unplaced = (faults: readonly Fault[], isAlike: (a: string, b: string) => boolean) =>
    faults.filter((fault) => {
      const lines = after.linesAt(fault);
      const index = places.findIndex(
        ({ from, to, message }) => from < lines.to && lines.from < to && isAlike(message, fault.message),
      );
      if (index >= 0) places.splice(index, 1);
      return index < 0;
    });
  const reworded = unplaced(unexplained, (a, b) => a === b);
  // An edit in a stretch that stays broken rewords the errors that follow from it. If no old error is left, all are new.
  return reworded.length < present.length ? unplaced(reworded, () => true) : reworded;
}
