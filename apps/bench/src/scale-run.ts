// Runs one scale case in a process of its own, so that the peak memory is that case's.
import { removeWorkspaces } from "@multiedit/testkit";
import { SCALE_CASES } from "./scale-cases.ts";

const [name, size] = process.argv.slice(2);
try {
  const job = await SCALE_CASES[name][1](Number(size));
  const started = performance.now();
  const resident = process.memoryUsage.rss();
  const remark = await job();
  const megabytes = (process.resourceUsage().maxRSS * 1024 - resident) / 1024 ** 2;
  console.log(JSON.stringify({ ms: performance.now() - started, megabytes, remark }));
} finally {
  removeWorkspaces();
}
