// Runs asynchronous work one piece at a time.

/** A line of work. Each piece starts when those added before it have ended, however they ended. */
export class Queue {
  private last: Promise<unknown> = Promise.resolve();

  /** Runs `work` in its turn, and gives its result. */
  run<T>(work: () => T | Promise<T>): Promise<T> {
    const result = this.last.then(work);
    this.last = Promise.allSettled([result]);
    return result;
  }
}
