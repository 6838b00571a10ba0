// The host's side of a process in which a formatter stays loaded.
import { once } from "node:events";
import { extname } from "node:path";
import { fileURLToPath } from "node:url";
import { type Process, Queue, startScript } from "@multiedit/files";
import type { Formatted } from "@multiedit/text";
import type { Jobs } from "./main.ts";

const ENTRY = fileURLToPath(new URL(`main${extname(import.meta.url)}`, import.meta.url));
export const IDLE_MS = 300_000;
/** Any formatter has this long for one text. */
export const TIME_LIMIT_MS = 2000;

export class Worker {
  private readonly jobs = new Queue();
  private process?: Process;

  /** Runs one job. One that is slow or crashes ends the process, and the next starts another. */
  run<Job extends keyof Jobs>(job: Job, ...args: Parameters<Jobs[Job]>): Promise<Formatted> {
    return this.jobs.run(async () => {
      // Optimising Ruff's WebAssembly would take more time and memory than it saves.
      if (!this.process?.child.connected) this.process = startScript(["--liftoff-only", ENTRY]);
      const [own, waiting] = [this.process, new AbortController()];
      own.killAfter(TIME_LIMIT_MS);
      own.child.send({ job, args }, () => undefined);
      const [answer] = await Promise.race(
        ["message", "exit"].map((event) => once(own.child, event, { signal: waiting.signal })),
      ).catch(() => []);
      waiting.abort();
      own.killAfter(IDLE_MS, { isIdle: true });
      if (typeof answer?.text === "string") return { text: answer.text };
      if (answer?.failure) return { failure: "failed" };
      this.stop();
      return { failure: "stopped" };
    });
  }

  stop(): void {
    this.process?.kill();
    this.process = undefined;
  }
}
