// The helper process. It answers batches of jobs in order, and ends with its parent's channel.
import { registerDynamicLanguage } from "@ast-grep/napi";
import { type Jobs, jobs } from "./jobs.ts";

const grammars = JSON.parse(process.argv[2]);
if (Object.keys(grammars).length > 0) registerDynamicLanguage(grammars);

function run({ job, args }: { job: keyof Jobs; args: unknown[] }): unknown {
  try {
    return Reflect.apply(jobs[job], undefined, args);
  } catch (error) {
    // Deep nesting overflows the stack. That is the file's doing; anything else is a bug.
    if (error instanceof RangeError) return undefined;
    throw error;
  }
}

// One batch at a time, each after the last answer is out: a crash is blamed on the first batch not answered.
let answered = Promise.resolve();
process.on("message", (batch: Parameters<typeof run>[0][]) => {
  answered = answered.then(() => new Promise((sent) => process.send?.(batch.map(run), () => sent())));
});
