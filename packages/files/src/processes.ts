// The one place where outside programs start. Each has a time limit, and ends when its host does.
import { type ChildProcess, type SpawnOptions, spawn } from "node:child_process";
import { once } from "node:events";
import type { Socket } from "node:net";
import type { Readable, Writable } from "node:stream";
import { text } from "node:stream/consumers";
import { embeddedProgram, type Program } from "./programs.ts";

const IS_WINDOWS = process.platform === "win32";
/** Its input ends when the host dies, even of SIGKILL. */
const WATCHDOG = 'read -r _; kill -s KILL -- "-$0"';

/** A program that prints more is killed, well before its output could outgrow a string. */
const MAX_OUTPUT = 256 * 1024 ** 2;

/** How to start a program. `env` is its whole environment, but for `PATH`; by default it is the host's. */
export type StartOptions = Pick<SpawnOptions, "env" | "stdio" | "serialization"> & { readonly cwd: string };

const running = new Set<Process>();
const killAll = () => {
  for (const program of running) program.kill();
};

/** A running program, in a process group of its own so that what it starts ends with it. */
export class Process {
  readonly child: ChildProcess;
  private watchdog?: ChildProcess;
  private timer?: NodeJS.Timeout;

  constructor({ file, searchPath }: Program, args: readonly string[], { env = process.env, ...rest }: StartOptions) {
    this.child = spawn(file, args, {
      ...rest,
      env: { ...env, PATH: searchPath },
      detached: !IS_WINDOWS,
      windowsHide: true,
    });
    if (running.size === 0) process.once("exit", killAll);
    running.add(this);
    this.child.on("exit", () => this.kill()).on("error", () => this.kill());
    // If it leaves before it has read its input, its exit tells why.
    this.child.stdin?.on("error", () => undefined);
  }

  /** For a program that stays between calls: it keeps the host alive no longer, and ends even if the host is killed. */
  inBackground(): this {
    const { child } = this;
    if (child.pid && !IS_WINDOWS)
      this.watchdog = spawn("/bin/sh", ["-c", WATCHDOG, String(child.pid)], {
        cwd: "/",
        env: {},
        detached: true,
        stdio: ["pipe", "ignore", "ignore"],
      }).on("error", () => undefined);
    // Bun's channel has no `unref`, and needs none.
    for (const handle of [child, child.channel, ...(child.stdio ?? []), this.watchdog, this.watchdog?.stdin])
      (handle as Partial<Socket> | undefined)?.unref?.();
    return this;
  }

  /** Sets the time limit, in place of any earlier one. Unless it `isIdle`, the host stays alive until then. */
  killAfter(timeMs: number, { isIdle = false, onLimit = (): unknown => undefined } = {}): void {
    clearTimeout(this.timer);
    if (!running.has(this)) return;
    this.timer = setTimeout(() => {
      onLimit();
      this.kill();
    }, timeMs);
    if (isIdle) this.timer.unref();
  }

  kill(): void {
    if (!running.delete(this)) return;
    if (running.size === 0) process.off("exit", killAll);
    clearTimeout(this.timer);
    this.watchdog?.kill("SIGKILL");
    try {
      if (this.child.pid) process.kill(IS_WINDOWS ? this.child.pid : -this.child.pid, "SIGKILL");
    } catch {
      // It has ended by itself.
    }
  }
}

/** Starts a script of ours in the background, with a channel for messages. `args` are those of the runtime. */
export const startScript = (args: readonly string[]): Process =>
  new Process(embeddedProgram(process.execPath), args, {
    // Not a folder that others can write to: Bun runs what a `bunfig.toml` there names.
    cwd: "/",
    // Under pi's compiled binary, `process.execPath` is pi unless told to act as Bun, which would then keep a
    // cache in the home folder.
    env: { ...process.env, BUN_BE_BUN: "1", BUN_RUNTIME_TRANSPILER_CACHE_PATH: "0", NODE_OPTIONS: "" },
    serialization: "advanced",
    stdio: ["ignore", "ignore", "ignore", "ipc"],
  }).inBackground();

/** How to run a program to its end. */
type RunOptions = Pick<StartOptions, "cwd" | "env" | "stdio"> & { input: string; timeLimitMs: number };

/** Runs a program on `input` to its end. `status` is null if it was killed, as it is after `timeLimitMs`. */
export async function runProgram(
  program: Program,
  args: readonly string[],
  { input, timeLimitMs, ...options }: RunOptions,
): Promise<{ status: number | null; stdout: string; stderr: string }> {
  const started = new Process(program, args, options);
  const { child } = started;
  started.killAfter(timeLimitMs);
  let printed = 0;
  child.stdout?.on("data", ({ length }: Buffer) => {
    printed += length;
    if (printed > MAX_OUTPUT) started.kill();
  });
  (child.stdin as Writable | undefined)?.end(input);
  const [[status], stdout, stderr] = await Promise.all([
    once(child, "exit"),
    ...[child.stdout, child.stderr].map((stream) => (stream ? text(stream as Readable) : "")),
  ]);
  return { status, stdout, stderr };
}
