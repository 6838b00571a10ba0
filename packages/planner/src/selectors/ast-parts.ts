// In a run of `ast` steps on one file, each parses only the top-level statements that could hold its pattern.
import { Change, ChangeLog, firstIndex, type Span, type Splice } from "@multiedit/text";
import { ParseCache } from "../workspace/parse-cache.ts";
import type { WorkingFile } from "../workspace/working-file.ts";

const MAX_HITS = 2000;

/** Offsets at which a line starts with a top-level statement, and the rewrites since they were found. */
interface Breaks {
  readonly offsets: readonly number[];
  readonly log: ChangeLog;
}

const visited = new WeakSet<WorkingFile>();
const known = new ParseCache<Breaks>();

/** The part of a file that holds every match of a pattern, with a statement to spare on each side, if that is known. */
export function partFor(file: WorkingFile, pattern: string): Span | undefined {
  const breaks = known.get(file);
  if (!breaks) return undefined;
  const { content } = file;
  const words = pattern.replace(/\$+\w*|\/\/.*|\/\*.*?\*\/|#.*/gs, " ").match(/(?<![\w\\])\w{3,}/g) ?? [];
  const [hits] = words
    .sort((a, b) => b.length - a.length)
    .slice(0, 3)
    .map((word) => content.finder.find(word, { overlapping: false, limit: MAX_HITS }))
    .filter(({ length }) => length <= MAX_HITS)
    .map((spans) =>
      spans.filter(({ from, to }) => !/\w/.test(content.slice(from - 1, from) + content.slice(to, to + 1))),
    )
    .sort((a, b) => a.length - b.length);
  if (!hits) return undefined;
  if (hits.length === 0) return { from: 0, to: 0 };
  const { offsets, log } = breaks;
  const origin = log.origin({ from: hits[0].from, to: hits[hits.length - 1].to });
  /** The first break from index `start` on, in direction `step`, whose surroundings no rewrite has touched. */
  const intact = (start: number, step: number) => {
    for (let n = start; n >= 0 && n < offsets.length; n += step) {
      const carried = log.carry({ from: offsets[n] - 1, to: offsets[n] + 1 });
      if (carried) return carried.from + 1;
    }
    return undefined;
  };
  const first = firstIndex(offsets.length, (n) => offsets[n] > origin.from);
  const last = firstIndex(offsets.length, (n) => offsets[n] > origin.to);
  return { from: intact(first - 2, -1) ?? 0, to: intact(last + 1, 1) ?? content.text.length };
}

/** Notes that an `ast` step is in a file, and says whether one was there before. Only then are its breaks worth finding. */
export function noteVisit(file: WorkingFile): { isRevisit: boolean } {
  const isRevisit = visited.has(file);
  visited.add(file);
  return { isRevisit };
}

/** Keeps the breaks that a search of the whole file found. */
export function keepBreaks(file: WorkingFile, offsets: readonly number[]): void {
  known.keep(file, { offsets, log: new ChangeLog(file.content.length) });
}

/** What to call once `splices`, which leave the other statements as they are, have been applied. */
export function followBreaks(file: WorkingFile, splices: readonly Splice[]): () => void {
  const breaks = known.get(file);
  return () => {
    breaks?.log.push(new Change(breaks.log.newLength, splices));
    if (breaks?.log.newLength === file.content.length) known.keep(file, breaks);
  };
}
