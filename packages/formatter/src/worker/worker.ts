// The host's side of a process in which a formatter stays loaded.
import { extname } from "node:path";
import { fileURLToPath } from "node:url";
import { JobProcess } from "@multiedit/files";
import type { Formatted } from "@multiedit/text";
import type { Jobs } from "./main.ts";

const ENTRY = fileURLToPath(new URL(`main${extname(import.meta.url)}`, import.meta.url));
export const IDLE_MS = 300_000;

export class Worker {
  // Optimising Ruff's WebAssembly would take more time and memory than it saves.
  private readonly process = new JobProcess<Jobs>(["--liftoff-only", ENTRY], { idleMs: IDLE_MS });

  /** Runs one job. One that is slow or crashes ends the process, and the next starts another. */
  async run<Job extends keyof Jobs>(job: Job, args: Parameters<Jobs[Job]>, timeLimitMs: number): Promise<Formatted> {
    const result = await this.process.run(job, args, timeLimitMs);
    return "value" in result ? result.value : { failure: result.failure, isLasting: true };
  }

  stop(): void {
    this.process.stop();
  }
}
