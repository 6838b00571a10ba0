// The time that one call's patterns may take in all. It also lets an abort through during a long call.
import { setImmediate as nextTurn } from "node:timers/promises";

/** The matches of one search, and the time of a call's patterns. */
export const PATTERN_LIMITS = { matches: 5_000_000, regexMs: 1500 } as const;
const YIELD_MS = 40;
/** Each time that patterns get through this much text, they get the limit once more: a large job is no runaway. */
const TEXT_PER_LIMIT = 4_000_000;

/** The clock of one call. */
export class TimeBudget {
  readonly signal?: AbortSignal;
  private lastYield = performance.now();
  private patternMs: number = PATTERN_LIMITS.regexMs;

  constructor(signal?: AbortSignal) {
    this.signal = signal;
  }

  /** Throws if the call is aborted. Every so often it first lets the host run, which is how an abort arrives. */
  async yieldIfDue(): Promise<void> {
    if (performance.now() - this.lastYield > YIELD_MS) {
      await nextTurn();
      this.lastYield = performance.now();
    }
    this.signal?.throwIfAborted();
  }

  /** The milliseconds left for patterns, counting in those for `size` characters that are about to be searched. */
  allow(size: number): number {
    if (this.patternMs > 0) this.patternMs += (PATTERN_LIMITS.regexMs * size) / TEXT_PER_LIMIT;
    return this.patternMs;
  }

  /** Takes the time since `start` off what is left for patterns. */
  spend(start: number): void {
    this.patternMs -= performance.now() - start;
  }
}
