// Runs a regular expression in a child process, which can be killed. That is needed for a slow one, and for every one
// under Bun, which runs pi's single-file binary and cannot interrupt a search.
import { extname } from "node:path";
import { fileURLToPath } from "node:url";
import { JobProcess } from "../jobs/job-process.ts";
import { Queue } from "../queue.ts";
import type { Match, RegexJobs } from "./regex-child.ts";
import { PATTERN_LIMITS, type TimeBudget } from "./time-budget.ts";

const ENTRY = fileURLToPath(new URL(`regex-child${extname(import.meta.url)}`, import.meta.url));
const START_MS = 10_000;
const IDLE_MS = 10_000;
/** What one question and its answer may take without counting against the pattern. */
const EXCHANGE_MS = 2;

const searcher = new JobProcess<RegexJobs>([ENTRY], { idleMs: IDLE_MS });
/** One search at a time, since an abort ends the process. */
const searches = new Queue();

/** Ends the process, once the searches that are running have ended. */
export const endSearcher = (): Promise<void> => searches.run(() => searcher.stop());

/** The matches of the global `regex` in each of `texts`, if it gets through them in the time that the call has left. */
export function searchApart(
  { source, flags }: RegExp,
  texts: readonly string[],
  budget: TimeBudget,
): Promise<Match[][] | undefined> {
  return searches.run(async () => {
    if (!searcher.isRunning) await searcher.run("start", [], START_MS);
    budget.signal?.throwIfAborted();
    const start = performance.now();
    const stop = () => searcher.stop();
    budget.signal?.addEventListener("abort", stop);
    const timeLimitMs = budget.allow(0) + EXCHANGE_MS;
    const result = await searcher.run("search", [{ source, flags }, texts, PATTERN_LIMITS.matches + 1], timeLimitMs);
    budget.signal?.removeEventListener("abort", stop);
    budget.signal?.throwIfAborted();
    const matches = "value" in result ? result.value : undefined;
    // Sending matches is work in proportion to the job, and does not count against the pattern.
    budget.spend(matches ? start + EXCHANGE_MS + matches.flat().length / 100 : start);
    return matches;
  });
}
