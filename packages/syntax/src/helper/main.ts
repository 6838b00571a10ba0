// The helper process. It answers batches of jobs in order, and ends with its parent's channel.
import { type Jobs, jobs } from "./jobs.ts";

const grammars = JSON.parse(process.argv[2]);
const loaded = new Map<keyof Jobs, Jobs[keyof Jobs]>();

async function run({ job, args }: { job: keyof Jobs; args: unknown[] }): Promise<unknown> {
  const work = loaded.get(job) ?? (await jobs[job]());
  loaded.set(job, work);
  try {
    return Reflect.apply(work, undefined, args);
  } catch (error) {
    // Deep nesting overflows the stack, which is the file's doing. Ruff is not sound after that, so it needs a new
    // process, as after a bug.
    if (error instanceof RangeError && !job.startsWith("python")) return undefined;
    throw error;
  }
}

async function answer(batch: Parameters<typeof run>[0][]): Promise<void> {
  const results: unknown[] = [];
  for (const request of batch) results.push(await run(request));
  await new Promise((sent) => process.send?.(results, sent));
}

// One batch at a time, each after the last answer is out: a crash is blamed on the first batch not answered.
let answered: Promise<unknown> =
  Object.keys(grammars).length > 0
    ? import("@ast-grep/napi").then((astGrep) => astGrep.registerDynamicLanguage(grammars))
    : Promise.resolve();
process.on("message", (batch: Parameters<typeof answer>[0]) => {
  answered = answered.then(() => answer(batch));
});
