import { alignLines, type Doc, forEachKept, type Hunk } from "@multiedit/text";

/** What someone else did between two versions. */
export interface Drift {
  readonly hunks: readonly Hunk[];
  /** Kept lines of the newer version whose layout changed. */
  readonly respaced: readonly number[];
}

const known = new WeakMap<Doc, { digest: string; path?: string; drift: Drift }>();

/** `path` names the language, which decides what is layout. */
export function driftBetween(before: Doc, after: Doc, path?: string): Drift {
  const cached = known.get(before);
  if (cached?.digest === after.digest && cached.path === path) return cached.drift;
  const [a, b] = [before.lines(), after.lines()];
  const hunks = before.text === after.text ? [] : alignLines(a, b, path);
  const respaced: number[] = [];
  forEachKept(hunks, a.length, (from, to, length) => {
    for (let n = 0; n < length; n++) if (a[from + n] !== b[to + n]) respaced.push(to + n);
  });
  const drift = { hunks, respaced };
  known.set(before, { digest: after.digest, path, drift });
  return drift;
}
