// The host's side of the helper process, in which the native parsers run.
import { extname } from "node:path";
import { fileURLToPath } from "node:url";
import { JobProcess } from "@multiedit/files";
import type { Grammar } from "./grammars.ts";
import type { Jobs } from "./helper/jobs.ts";

const ENTRY = fileURLToPath(new URL(`helper/main${extname(import.meta.url)}`, import.meta.url));
const TIME_LIMIT_MS = 30_000;
const IDLE_MS = 600_000;
const MAX_BATCH = 64;
/** With so many jobs waiting, a second process earns the time that it takes to start. It ends soon after them. */
const LONG_BACKLOG = 500;
const SECOND_IDLE_MS = 5000;
const RUNTIME_OPTIONS = [
  "--expose-gc",
  // The jobs keep little alive, so a small young generation costs no time and saves 17 MB.
  "--max-semi-space-size=2",
  // Optimising Ruff's WebAssembly would take more time and memory than it saves.
  "--liftoff-only",
];

/** Runs the native parsers in a process of their own, so that a crash costs one job and nothing more. */
export class HelperProcess {
  private readonly first: JobProcess<Jobs>;
  private readonly second: JobProcess<Jobs>;
  private isClosed = false;

  /** The process has our grammars, and any `installed` one. */
  constructor(installed: Partial<Grammar>) {
    const args = [...RUNTIME_OPTIONS, ENTRY, JSON.stringify(installed)];
    this.first = new JobProcess(args, { idleMs: IDLE_MS, maxBatch: MAX_BATCH });
    this.second = new JobProcess(args, { idleMs: SECOND_IDLE_MS, maxBatch: MAX_BATCH });
  }

  /** Runs one job. Gives undefined when it crashed the parser or ran out of time. */
  async run<Job extends keyof Jobs>(
    job: Job,
    ...args: Parameters<Jobs[Job]>
  ): Promise<Awaited<ReturnType<Jobs[Job]>> | undefined> {
    if (this.isClosed) return undefined;
    const { first, second } = this;
    const lead = second.isRunning ? MAX_BATCH : LONG_BACKLOG;
    const process = first.backlog > second.backlog + lead ? second : first;
    const result = await process.run(job, args, TIME_LIMIT_MS);
    return "value" in result ? result.value : undefined;
  }

  close(): void {
    this.isClosed = true;
    this.first.stop();
    this.second.stop();
  }
}
