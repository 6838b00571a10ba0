// The helper process. It answers batches of jobs in order, and ends with its parent's channel.
import { type Jobs, jobs } from "./jobs.ts";

async function run({ job, args }: { job: keyof Jobs; args: unknown[] }): Promise<unknown> {
  try {
    return await Reflect.apply(jobs[job], undefined, args);
  } catch (error) {
    // Deep nesting overflows the stack, which is the file's doing. After any other error, a new process is needed.
    if (error instanceof RangeError) return undefined;
    throw error;
  }
}

// One batch at a time, each after the last answer is out: a crash is blamed on the first batch not answered.
let answered = Promise.resolve();
process.on("message", (batch: Parameters<typeof run>[0][]) => {
  answered = answered.then(async () => {
    const results: unknown[] = [];
    for (const request of batch) results.push(await run(request));
    await new Promise((sent) => process.send?.(results, sent));
  });
});
