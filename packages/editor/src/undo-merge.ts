// Takes an edit back out of a file that someone else has changed since.
import { alignExactly, Change, type Doc, diffLines, firstIndex, mapLine, type Splice } from "@multiedit/text";

/**
 * `present` with the change from `original` to `written` reverted. Undefined unless every line of that change is
 * certainly still there as it was written, with nothing between them.
 */
export function revertWithin(original: Doc, written: Doc, present: Doc): Doc | undefined {
  const isAlike = original.crlf === written.crlf || (original.hasMixedEndings && written.hasMixedEndings);
  if ([original, written, present].some(({ kind }) => kind) || !isAlike || original.bom !== written.bom)
    return undefined;
  if (present.encoding !== original.encoding) return undefined;
  // A line's own newline counts, so that one which was added or lost at the end is part of the change.
  const linesOf = ({ text }: Doc) => (text === "" ? [] : text.split(/(?<=\n)/));
  const originalLines = linesOf(original);
  const writtenLines = linesOf(written);
  const laterHunks = alignExactly(writtenLines, linesOf(present));
  const splices: Splice[] = [];
  for (const { aFrom, aTo, bFrom, bTo } of diffLines(originalLines, writtenLines)) {
    // Lines that the edit removed go back between two that must both still be there, side by side.
    const reach = bFrom < bTo ? 0 : 1;
    const first = bFrom - reach;
    const last = bTo + reach;
    const next = laterHunks[firstIndex(laterHunks.length, (n) => laterHunks[n].aTo > first)];
    if (next && next.aFrom < last) return undefined;
    const from = mapLine(laterHunks, bFrom).from;
    splices.push({
      from: present.startOf(from),
      to: present.startOf(from + bTo - bFrom),
      insert: originalLines.slice(aFrom, aTo).join(""),
    });
  }
  const runsOn = splices.some(({ to, insert }) => insert !== "" && !insert.endsWith("\n") && to < present.text.length);
  return runsOn ? undefined : present.apply(new Change(present.text.length, splices));
}
