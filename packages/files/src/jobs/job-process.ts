// Calls functions in a child process, where a crash or a hang costs only the one call.
// The parsers, the formatters and slow regular expressions all run this way. The child's side is in `serve.ts`.
import { type Process, startScript } from "../processes.ts";
import type { JobCall, JobTable } from "./serve.ts";

/** Enough to keep the child busy, and little enough that little has to be sent again after a crash. */
const MAX_BATCH_TEXT = 500_000;
const MAX_BATCHES_SENT = 4;

/** What a job returned, or why it did not. */
export type JobResult<Value> = { readonly value: Value } | { readonly failure: "crashed" | "timed out" };

interface JobOptions {
  /** The child ends after this long without a job. */
  readonly idleMs: number;
  /** How many jobs may travel in one message and share its time limit. By default, one. */
  readonly maxBatch?: number;
}

interface Request {
  readonly call: JobCall;
  readonly timeLimitMs: number;
  readonly textLength: number;
  readonly resolve: (result: JobResult<unknown>) => void;
  /** Set after its batch has failed. It is then sent alone, to find out which job did it. */
  isSuspect?: boolean;
}

/** A script that calls `serveJobs`. It starts with the first job, and again with the first after it has ended. */
export class JobProcess<Jobs extends JobTable> {
  private readonly runtimeArgs: readonly string[];
  private readonly options: JobOptions;
  private readonly waiting: Request[] = [];
  /** The batches that have no answer yet. The first is the one that is running. */
  private readonly sent: Request[][] = [];
  private process?: Process;
  private hasTimedOut = false;

  /** `runtimeArgs` are the runtime's options, the script, and the script's arguments. */
  constructor(runtimeArgs: readonly string[], options: JobOptions) {
    this.runtimeArgs = runtimeArgs;
    this.options = options;
  }

  get isRunning(): boolean {
    return this.process !== undefined;
  }

  /** How many jobs have not yet been sent to the child. */
  get backlog(): number {
    return this.waiting.length;
  }

  /** Runs a job after those already asked for. Its time counts from when it starts. */
  run<Job extends keyof Jobs & string>(
    job: Job,
    args: Parameters<Jobs[Job]>,
    timeLimitMs: number,
  ): Promise<JobResult<Awaited<ReturnType<Jobs[Job]>>>> {
    return new Promise((resolve) => {
      const texts = (args as unknown[]).filter((arg) => typeof arg === "string");
      const textLength = texts.reduce((sum, { length }) => sum + length, 0);
      this.waiting.push({ call: { job, args }, timeLimitMs, textLength, resolve: resolve as Request["resolve"] });
      // It is sent a moment later, together with whatever else is asked meanwhile.
      if (this.waiting.length === 1)
        queueMicrotask(() => (this.sent.length === 0 ? this.proceed() : this.sendWaiting()));
    });
  }

  /** Ends the child. Its jobs fail as if it had crashed. */
  stop(): void {
    this.process?.kill();
    this.process = undefined;
    const unanswered = [...this.sent.splice(0).flat(), ...this.waiting.splice(0)];
    for (const { resolve } of unanswered) resolve({ failure: "crashed" });
  }

  /** Sends what is waiting, and starts the clock of the running batch. An idle child does not keep the host alive. */
  private proceed(): void {
    this.sendWaiting();
    const [running] = this.sent;
    if (!running) {
      this.process?.killAfter(this.options.idleMs, { isIdle: true, onLimit: () => this.stop() });
      return;
    }
    const onLimit = () => {
      this.hasTimedOut = true;
    };
    this.process?.killAfter(running[0].timeLimitMs, { onLimit });
  }

  private sendWaiting(): void {
    while (this.waiting.length > 0 && this.sent.length < MAX_BATCHES_SENT) {
      const batch = this.waiting.splice(0, this.sizeOfNextBatch());
      this.sent.push(batch);
      this.send(batch);
    }
  }

  private sizeOfNextBatch(): number {
    if (this.waiting[0].isSuspect) return 1;
    const candidates = this.waiting.slice(0, this.options.maxBatch ?? 1);
    let textLength = 0;
    for (const [index, request] of candidates.entries()) {
      textLength += request.textLength;
      if (index > 0 && textLength > MAX_BATCH_TEXT) return index;
    }
    return candidates.length;
  }

  /** Never throws, since an error in a timer would end the host's process. */
  private send(batch: readonly Request[]): void {
    try {
      this.process ??= this.start();
      const calls = batch.map(({ call }) => call);
      // A failed send is followed by the child's exit, which deals with it.
      this.process.child.send(calls, () => undefined);
    } catch {
      // A child that is still there has lost its channel, and its exit follows. Without a child, no job can run.
      if (!this.process?.child.kill("SIGKILL")) this.stop();
    }
  }

  private start(): Process {
    const process = startScript(this.runtimeArgs);
    this.hasTimedOut = false;
    process.child.on("message", (values: unknown[]) => {
      if (this.process !== process) return;
      const batch = this.sent.shift() ?? [];
      for (const [index, { resolve }] of batch.entries()) resolve({ value: values[index] });
      this.proceed();
    });
    const onEnd = () => {
      if (this.process === process) this.recover();
    };
    process.child.on("close", onEnd).on("error", onEnd);
    return process;
  }

  /** After the child has died: a job that ran alone fails, and all others go to a new child. */
  private recover(): void {
    this.process = undefined;
    const [suspects = [], ...laterBatches] = this.sent.splice(0);
    if (suspects.length === 1) suspects.pop()?.resolve({ failure: this.hasTimedOut ? "timed out" : "crashed" });
    for (const request of suspects) request.isSuspect = true;
    this.waiting.unshift(...suspects, ...laterBatches.flat());
    this.proceed();
  }
}
