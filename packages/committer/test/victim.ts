// Commits or recovers, and kills itself at the given I/O call. A write in place is torn first.
import { writeSync } from "node:fs";
import { changesIn, open } from "./scenario.ts";

const [job, root, state, fatal] = process.argv.slice(2);
const READS = ["lstat", "read", "readAttributes", "close", "closeLater", "fsync"];
let calls = 0;
const { committer } = await open({ root, state }, (name, args) => {
  if (READS.includes(name) || (String(++calls) !== fatal && name !== fatal)) return;
  if (name === "write") writeSync(args[0], args[1].subarray(0, 1));
  process.kill(process.pid, "SIGKILL");
});
await (job === "commit" ? committer.commit(changesIn(root)) : committer.recover());
