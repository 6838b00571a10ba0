// Tells the syntax errors that a change brings from those that were there.
import { type Doc, diffLines, mapLine } from "@multiedit/text";
import type { ParseError } from "./types.ts";

/** The errors of `after` that stand for none of `before`, wherever those have moved. */
export function newErrors(
  before: Doc,
  old: readonly ParseError[],
  after: Doc,
  present: readonly ParseError[],
): ParseError[] {
  const signature = (doc: Doc, { from, message }: ParseError) =>
    `${message}\n${doc.line(doc.lineAt(from)).trim().slice(0, 200)}`;
  const unclaimed = Map.groupBy(old, (error) => signature(before, error));
  const unexplained: ParseError[] = [];
  for (const error of present) {
    const twin = unclaimed.get(signature(after, error))?.pop();
    if (!twin) unexplained.push(error);
  }
  if (unexplained.length === 0) return [];

  const hunks = diffLines(before.lines(), after.lines());
  const places = [...unclaimed.values()].flat().map((error) => {
    const { from, to } = before.linesAt(error);
    const first = mapLine(hunks, from).from;
    return { from: first, to: Math.max(first + 1, mapLine(hunks, to - 1).to), message: error.message };
  });
  /** Pairs each error with an old one on the same lines, which is then used up. Gives those that find none. */
  function unplaced(errors: readonly ParseError[], isAlike: (a: string, b: string) => boolean): ParseError[] {
    const unpaired: ParseError[] = [];
    for (const error of errors) {
      const lines = after.linesAt(error);
      const index = places.findIndex(
        ({ from, to, message }) => from < lines.to && lines.from < to && isAlike(message, error.message),
      );
      if (index >= 0) places.splice(index, 1);
      else unpaired.push(error);
    }
    return unpaired;
  }
  const reworded = unplaced(unexplained, (a, b) => a === b);
  // An edit in a stretch that stays broken rewords the errors that follow from it. If no old error is left, all are new.
  return reworded.length < present.length ? unplaced(reworded, () => true) : reworded;
}
