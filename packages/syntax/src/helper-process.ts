// The host's side of the helper process, in which the native parsers run.
import { extname } from "node:path";
import { fileURLToPath } from "node:url";
import { type Process, startScript } from "@multiedit/files";
import type { Grammar } from "./grammars.ts";
import type { Jobs } from "./helper/jobs.ts";

const ENTRY = fileURLToPath(new URL(`helper/main${extname(import.meta.url)}`, import.meta.url));
const JOB_TIMEOUT_MS = 30_000;
const IDLE_MS = 600_000;
/** Enough to keep the helper busy, and little enough that a crash has little to send again. */
const MAX_BATCH_JOBS = 64;
const MAX_BATCH_TEXT = 500_000;
const MAX_BATCHES_SENT = 4;

interface Request {
  readonly message: { job: string; args: unknown[] };
  readonly resolve: (result: unknown) => void;
  readonly size: number;
  /** Set after its batch crashed, to find out which job did it. */
  alone?: boolean;
}

/** Runs the native parsers in a process of their own, so that a crash costs one job and nothing more. */
export class HelperProcess {
  private readonly installed: Partial<Grammar>;
  private readonly waiting: Request[] = [];
  private readonly sent: Request[][] = [];
  private helper?: Process;
  private isClosed = false;

  /** The process has our grammars, and any `installed` one. */
  constructor(installed: Partial<Grammar>) {
    this.installed = installed;
  }

  /** Runs one job in the helper. Gives undefined when it crashed the parser or ran out of time. */
  run<Job extends keyof Jobs>(
    job: Job,
    ...args: Parameters<Jobs[Job]>
  ): Promise<Awaited<ReturnType<Jobs[Job]>> | undefined> {
    if (this.isClosed) return Promise.resolve(undefined);
    return new Promise((resolve) => {
      const size = args.reduce<number>((sum, arg) => sum + String(arg).length, 0);
      // Sent a moment later, with whatever else is asked meanwhile.
      if (this.waiting.push({ message: { job, args }, resolve: resolve as Request["resolve"], size }) === 1) {
        queueMicrotask(() => (this.sent.length === 0 ? this.pump() : this.fill()));
      }
    });
  }

  close(): void {
    this.isClosed = true;
    this.stop();
  }

  /** Ends the process and its jobs. The next job starts another. */
  private stop(): void {
    this.helper?.kill();
    this.helper = undefined;
    for (const { resolve } of [...this.sent.splice(0).flat(), ...this.waiting.splice(0)]) resolve(undefined);
  }

  private fill(): void {
    const { waiting, sent } = this;
    while (waiting.length > 0 && sent.length < MAX_BATCHES_SENT) {
      let [count, size] = [1, waiting[0].size];
      for (; count < Math.min(waiting.length, MAX_BATCH_JOBS) && !waiting[0].alone; count++) {
        size += waiting[count].size;
        if (size > MAX_BATCH_TEXT) break;
      }
      const batch = waiting.splice(0, count);
      sent.push(batch);
      this.send(batch);
    }
  }

  /** Sends a batch, and starts the helper if need be. It never throws: in a timer, that would end the host's process. */
  private send(batch: readonly Request[]): void {
    try {
      this.helper ??= this.start();
      // A failed send is followed by the child's exit, which deals with it.
      this.helper.child.send(
        batch.map(({ message }) => message),
        () => undefined,
      );
    } catch {
      // A child that is still there has lost its channel, and its exit follows. Without one, no job can run.
      if (!this.helper?.child.kill("SIGKILL")) this.stop();
    }
  }

  /** Sends what waits, and starts the clock of the batch now running. An idle helper keeps no process alive. */
  private pump(): void {
    this.fill();
    if (this.sent.length > 0) this.helper?.killAfter(JOB_TIMEOUT_MS);
    else this.helper?.killAfter(IDLE_MS, { isIdle: true, onLimit: () => this.stop() });
  }

  private start(): Process {
    // The jobs keep little alive, so a small young generation costs no time and saves 17 MB.
    // Optimising Ruff's WebAssembly would take more time and memory than it saves.
    const args = ["--expose-gc", "--max-semi-space-size=2", "--liftoff-only", ENTRY, JSON.stringify(this.installed)];
    const helper = startScript(args);
    helper.child.on("message", (results: unknown[]) => {
      if (this.helper !== helper) return;
      for (const [index, { resolve }] of (this.sent.shift() ?? []).entries()) resolve(results[index]);
      this.pump();
    });
    const lost = () => {
      if (this.helper !== helper) return;
      this.helper = undefined;
      const [suspects = [], ...innocent] = this.sent.splice(0);
      if (suspects.length === 1) suspects.pop()?.resolve(undefined);
      for (const request of suspects) request.alone = true;
      this.waiting.unshift(...suspects, ...innocent.flat());
      this.pump();
    };
    helper.child.on("close", lost).on("error", lost);
    return helper;
  }
}
