// Finds the matches of a regular expression without holding up the host for long.

import type { Match } from "./regex-child.ts";
import { PATTERN_LIMITS, type TimeBudget } from "./time-budget.ts";
import { endsWithin } from "./time-limit.ts";

/** The longest that one search may block this thread. One that needs more is run in a process of its own. */
const BLOCKING_MS = 120;
const SLICE_MS = 30;
/** Starting a search takes about as long as searching this many characters is allowed to. */
const STARTING = 5000;

let apart: Promise<typeof import("./regex-process.ts")> | undefined;

/** Ends the process that slow regular expressions run in, if there is one. The next such search starts it again. */
export const endRegexProcess = async (): Promise<void> => (await apart)?.endSearcher();

/** Calls `visit` for each match of the global `regex`, with the number of its text. Gives the limit that it has passed, if any. */
export async function scan(
  regex: RegExp,
  texts: readonly string[],
  budget: TimeBudget,
  visit: (text: number, match: Match) => void,
): Promise<keyof typeof PATTERN_LIMITS | undefined> {
  const size = texts.reduce((sum, { length }) => sum + length, STARTING);
  // The number of the text that is being searched, the matches visited in it so far, and those of all texts.
  let next = 0;
  let visitedInText = 0;
  let total = 0;
  let matches = texts[0]?.matchAll(regex);
  let found: [number, Match][] = [];
  const searchSome = () => {
    for (const end = performance.now() + SLICE_MS; next < texts.length && performance.now() < end; ) {
      const { value: parts } = matches.next();
      if (parts) found.push([next, { index: parts.index, parts, groups: parts.groups }]);
      else {
        next++;
        matches = texts[next]?.matchAll(regex);
      }
    }
  };
  for (let left = budget.allow(size); !process.versions.bun && left > 0; left = budget.allow(0)) {
    const start = performance.now();
    const first = next;
    const isInTime = endsWithin(BLOCKING_MS, searchSome);
    if (!isInTime) {
      next = first;
      found = [];
    }
    // Making matches is work in proportion to the job. Only looking for them can run away.
    budget.spend(start + found.length / 100);
    if (!isInTime) break;
    if (next > first) visitedInText = 0;
    for (const [text, match] of found.splice(0)) {
      visit(text, match);
      total++;
      if (text === next) visitedInText++;
    }
    if (total > PATTERN_LIMITS.matches) return "matches";
    if (next === texts.length) return undefined;
    await budget.yieldIfDue();
  }
  // The rest is too slow for this thread, or the runtime is Bun.
  apart ??= import("./regex-process.ts");
  const { searchApart } = await apart;
  const rest = budget.allow(0) > 0 ? await searchApart(regex, texts.slice(next), budget) : undefined;
  if (!rest) return "regexMs";
  if (rest.reduce((sum, { length }) => sum + length, total - visitedInText) > PATTERN_LIMITS.matches) return "matches";
  for (const [n, all] of rest.entries())
    for (const match of all.slice(n === 0 ? visitedInText : 0)) visit(next + n, match);
  return undefined;
}
