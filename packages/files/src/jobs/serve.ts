// The child's side of a `JobProcess`. It imports nothing, so that the child starts quickly.

/** The functions that a child offers, by name. */
export type JobTable = Record<string, (...args: never[]) => unknown>;

/** One call of such a function. The child gets a list of these, and answers with the list of their results. */
export interface JobCall {
  readonly job: string;
  readonly args: readonly unknown[];
}

async function resultOf(jobs: JobTable, { job, args }: JobCall): Promise<unknown> {
  try {
    return await Reflect.apply(jobs[job], undefined, args);
  } catch (error) {
    // Deep nesting overflows the stack, which is the input's doing. After any other error, a new process is needed.
    if (error instanceof RangeError) return undefined;
    throw error;
  }
}

/** Answers the parent's calls. The process ends when the parent's channel closes. */
export function serveJobs(jobs: JobTable): void {
  // A batch starts only once the last answer is out, because the parent blames a crash on the first unanswered batch.
  let answered = Promise.resolve();
  process.on("message", (batch: JobCall[]) => {
    answered = answered.then(async () => {
      const results: unknown[] = [];
      for (const call of batch) results.push(await resultOf(jobs, call));
      await new Promise((sent) => process.send?.(results, sent));
    });
  });
}
