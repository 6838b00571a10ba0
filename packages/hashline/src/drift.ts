// Other people's changes to a file, worked out by aligning two of its versions and then kept.
import { type AlignedHunk, alignReformatted, type Doc, forEachKept } from "@multiedit/text";
import { versionOf } from "./events.ts";

/** What someone else did between two versions. */
export interface Drift {
  readonly hunks: readonly AlignedHunk[];
  /** Kept lines of the newer version whose layout changed. */
  readonly respaced: readonly number[];
}

/** Hunks and lines in all: a few megabytes. */
const MAX_WEIGHT = 300_000;

/** By the two digests and the path. Every call in a long conversation asks for all the drifts before it again. */
const known = new Map<string, Drift>();
let weight = 0;
const weightOf = ({ hunks, respaced }: Drift) => 20 + 4 * hunks.length + respaced.length / 4;

/** The drift between two versions, if it is on record. */
export const knownDrift = (before: string, after: string, path = ""): Drift | undefined =>
  known.get(`${before} ${after} ${path}`);

/** `path` names the language, which decides what is layout. */
export function driftBetween(before: Doc, after: Doc, path = ""): Drift {
  const a = before.lines();
  const b = after.lines();
  const hunks = before.text === after.text ? [] : alignReformatted(a, b, path);
  const respaced: number[] = [];
  forEachKept(hunks, a.length, (from, to, length) => {
    for (let n = 0; n < length; n++) if (a[from + n] !== b[to + n]) respaced.push(to + n);
  });
  const drift = { hunks, respaced };
  for (const [key, old] of known) {
    if (weight <= MAX_WEIGHT) break;
    known.delete(key);
    weight -= weightOf(old);
  }
  known.set(`${versionOf(before).digest} ${versionOf(after).digest} ${path}`, drift);
  weight += weightOf(drift);
  return drift;
}
