// Bun, which runs pi's single-file binary, cannot interrupt a regular expression, and reports one that has backtracked
// too much as not matching. So there a pattern is first run in a child process, which can be killed.
import { type ChildProcessByStdio, spawn } from "node:child_process";
import { once } from "node:events";
import { createInterface, type Interface } from "node:readline";
import type { Readable, Writable } from "node:stream";

const START_MS = 10_000;
const IDLE_MS = 10_000;

/** The added alternative matches at the end of any text, so a search that ends without it has given up. */
const PROGRAM = `
  require("node:readline").createInterface({ input: process.stdin }).on("line", (line) => {
    const { source, flags, texts } = JSON.parse(line);
    const regex = new RegExp("(?:" + source + ")|(?![^])", flags);
    const reachesEnd = (text) => {
      let last = -1;
      for (const match of text.matchAll(regex)) last = match.index;
      return last === text.length;
    };
    process.stdout.write(texts.every(reachesEnd) + "\\n");
  });
  process.stdout.write("true\\n");`;

class Rehearser {
  private readonly child: ChildProcessByStdio<Writable, Readable, null>;
  private readonly answers: Interface;
  private readonly ended = new AbortController();
  private readonly started: Promise<boolean>;
  private timer?: NodeJS.Timeout;

  constructor() {
    // Under pi's compiled binary, `process.execPath` is pi unless told to act as Bun.
    const env = { ...process.env, BUN_BE_BUN: "1" };
    this.child = spawn(process.execPath, ["-e", PROGRAM], { cwd: "/", env, stdio: ["pipe", "pipe", "ignore"] });
    for (const event of ["error", "exit"]) this.child.on(event, () => this.end());
    this.child.stdin.on("error", () => this.end());
    this.answers = createInterface({ input: this.child.stdout });
    this.started = this.answer(START_MS);
  }

  get isAlive(): boolean {
    return !this.ended.signal.aborted;
  }

  async run({ source, flags }: RegExp, texts: readonly string[], timeMs: number): Promise<boolean> {
    if (!(await this.started)) return false;
    this.child.stdin.write(`${JSON.stringify({ source, flags, texts })}\n`);
    return this.answer(timeMs);
  }

  private async answer(timeMs: number): Promise<boolean> {
    this.endAfter(timeMs);
    const [line] = await once(this.answers, "line", { signal: this.ended.signal }).catch(() => []);
    this.endAfter(IDLE_MS).unref();
    return line === "true";
  }

  private endAfter(timeMs: number): NodeJS.Timeout {
    clearTimeout(this.timer);
    this.timer = setTimeout(() => this.end(), timeMs);
    return this.timer;
  }

  private end(): void {
    this.ended.abort();
    this.child.kill("SIGKILL");
  }
}

let rehearser: Rehearser | undefined;
let lastRun: Promise<unknown> = Promise.resolve();

/** Whether the global `regex` gets through all of `texts` in time. */
export function rehearse(regex: RegExp, texts: readonly string[], timeMs: number): Promise<boolean> {
  const result = lastRun.then(() => {
    if (!rehearser?.isAlive) rehearser = new Rehearser();
    return rehearser.run(regex, texts, timeMs);
  });
  lastRun = Promise.allSettled([result]);
  return result;
}
