// The host's side of a process in which a formatter stays loaded.
import { once } from "node:events";
import { extname } from "node:path";
import { fileURLToPath } from "node:url";
import { type Process, Queue, startScript } from "@multiedit/files";
import type { Formatted } from "@multiedit/text";
import { CRASHED, TIMED_OUT } from "../tool.ts";
import type { Jobs } from "./main.ts";

const ENTRY = fileURLToPath(new URL(`main${extname(import.meta.url)}`, import.meta.url));
export const IDLE_MS = 300_000;

export class Worker {
  private readonly jobs = new Queue();
  private process?: Process;

  /** Runs one job. One that is slow or crashes ends the process, and the next starts another. */
  run<Job extends keyof Jobs>(job: Job, args: Parameters<Jobs[Job]>, timeLimitMs: number): Promise<Formatted> {
    return this.jobs.run(async () => {
      // Optimising Ruff's WebAssembly would take more time and memory than it saves.
      if (!this.process?.child.connected) this.process = startScript(["--liftoff-only", ENTRY]);
      const worker = this.process;
      let failure = CRASHED;
      const onLimit = () => {
        failure = TIMED_OUT;
      };
      worker.killAfter(timeLimitMs, { onLimit });
      worker.child.send({ job, args }, () => undefined);

      const waiting = new AbortController();
      const { signal } = waiting;
      const answered = once(worker.child, "message", { signal }).then(([message]) => message as Formatted);
      const ended = once(worker.child, "exit", { signal }).then(() => undefined);
      const answer = await Promise.race([answered, ended]).catch(() => undefined);
      waiting.abort();
      if (answer) worker.killAfter(IDLE_MS, { isIdle: true });
      else this.stop();
      return answer ?? failure;
    });
  }

  stop(): void {
    this.process?.kill();
    this.process = undefined;
  }
}
