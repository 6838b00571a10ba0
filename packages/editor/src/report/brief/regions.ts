// Parts a change into regions: stretches of lines that one step wrote on.
import type { Mark } from "@multiedit/planner";
import { type Doc, diffLines, firstIndex, type Hunk, refineHunks } from "@multiedit/text";
import type { FileEdit } from "../../types.ts";

/** A file as two texts to compare. For one that was moved or copied, `before` is its origin; for a new one, empty. */
export interface Compared {
  readonly file: FileEdit;
  readonly before: Doc;
  readonly after: Doc;
}

/** Lines that a step wrote on. Without a step, as in an undo, `step` is 0. */
export interface Region extends Hunk {
  readonly of: Compared;
  readonly step: number;
  readonly roles: readonly Mark["role"][];
}

/** The lines of a region that came out different. */
export const hunksOf = (region: Region): Hunk[] => refineHunks(region.of.before, [region], region.of.after);

/** How many rows some hunks take. */
export const heightOf = (hunks: readonly Hunk[]): number =>
  hunks.reduce((sum, { aFrom, aTo, bFrom, bTo }) => sum + Math.max(aTo - aFrom, bTo - bFrom), 0);

/** The regions of a file, in order. */
export function regionsOf(of: Compared): Region[] {
  const { file, before, after } = of;
  const { touched, marks = [], lastStep = 0 } = file;
  const hunks =
    file.origin?.doc === before ? diffLines(before.lines(), after.lines()) : marks.length === 0 && file.hunks;
  if (hunks) return hunks.map((hunk) => ({ ...hunk, of, step: lastStep, roles: ["derived"] }));

  const found = new Map<number, Mark[]>();
  for (const mark of marks) {
    const first = firstIndex(touched.length, (n) => before.startOf(touched[n].aTo) >= mark.to);
    // At the border of two regions, an insertion belongs to the second unless the first is one too.
    const isNext =
      mark.from === mark.to &&
      touched[first]?.aFrom < touched[first]?.aTo &&
      touched[first + 1] !== undefined &&
      before.startOf(touched[first + 1].aFrom) === mark.from;
    const index = Math.min(first + Number(isNext), touched.length - 1);
    found.set(index, [...(found.get(index) ?? []).slice(-3), mark]);
  }
  // A step with very many matches marks only its first ones.
  const rest = marks.findLast(({ isLast }) => isLast) ?? marks[marks.length - 1];
  return touched.flatMap((hunk, n) => {
    const own = found.get(n) ?? [rest];
    const region = { ...hunk, of, step: own[own.length - 1].step, roles: own.map(({ role }) => role) };
    const isSame = heightOf([hunk]) <= 1 && hunksOf(region).length === 0;
    return isSame ? [] : region;
  });
}
