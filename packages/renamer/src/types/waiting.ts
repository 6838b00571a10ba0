// Waits for checkers, but not for ever, and not again for one that is still behind.
import { errorCode, Queue } from "@multiedit/files";
import type { Job, TypeQuestion, TypeReport } from "./question.ts";

/** The line of work of one checker. */
export class Waiting {
  private readonly jobs = new Queue();
  /** How many jobs have run out of time and are still running. */
  private overdue = 0;

  /** What `check` has found when it ends, runs out of time or is cancelled. It never rejects. */
  async for(question: TypeQuestion, check: (job: Job) => Promise<void>): Promise<TypeReport> {
    if (this.overdue > 0) return { applies: true, newErrors: [], gaps: [{ reason: "the checker is still busy" }] };
    const { signal, timeLimitMs } = question;
    const report: TypeReport = { applies: true, newErrors: [], gaps: [] };
    let isWanted = true;
    const job = { question, report, isWanted: () => isWanted };
    const work = this.jobs.run(() => (isWanted ? check(job) : undefined));

    const { promise: ending, resolve: end } = Promise.withResolvers<string | undefined>();
    const cancel = () => end("cancelled");
    const timer = setTimeout(() => end(TIMED_OUT), timeLimitMs);
    if (signal?.aborted) cancel();
    signal?.addEventListener("abort", cancel);
    work.then(
      () => end(undefined),
      (error) => end(reasonFor(error)),
    );
    const reason = await ending;
    isWanted = false;
    clearTimeout(timer);
    signal?.removeEventListener("abort", cancel);

    if (reason === TIMED_OUT) {
      this.overdue++;
      void Promise.allSettled([work]).then(() => this.overdue--);
    }
    const advice = reason === TIMED_OUT ? "The setting `checkSeconds` lets a call wait longer." : undefined;
    const gaps = reason ? [{ reason, advice }, ...report.gaps] : report.gaps;
    return { applies: report.applies, newErrors: [...report.newErrors], gaps };
  }
}

const TIMED_OUT = "timed out";

function reasonFor(error: unknown): string {
  if (errorCode(error) !== "ERR_SERVER") return "the checker failed";
  return (error as { isTimeout?: boolean }).isTimeout ? TIMED_OUT : "the checker crashed";
}
