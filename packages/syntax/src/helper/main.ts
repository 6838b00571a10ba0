// The helper process. It answers jobs in order, one message each, and ends with its parent's channel.
import { registerDynamicLanguage } from "@ast-grep/napi";
import { type Jobs, jobs } from "./jobs.ts";

const grammars = JSON.parse(process.argv[2]);
if (Object.keys(grammars).length > 0) registerDynamicLanguage(grammars);

process.on("message", ({ job, args }: { job: keyof Jobs; args: unknown[] }) => {
  let result: unknown;
  try {
    result = Reflect.apply(jobs[job], undefined, args);
  } catch (error) {
    // Deep nesting overflows the stack. That is the file's doing; anything else is a bug.
    if (!(error instanceof RangeError)) throw error;
  }
  process.send?.({ result });
});
