// Runs a regular expression in a child process, which can be killed. That is for one that is slow, and for any under
// Bun, which runs pi's single-file binary: it cannot interrupt one, and reports one that it gave up on as not matching.
import { type ChildProcessByStdio, spawn } from "node:child_process";
import { once } from "node:events";
import type { Socket } from "node:net";
import { createInterface, type Interface } from "node:readline";
import type { Readable, Writable } from "node:stream";
import { LIMITS } from "../limits.ts";
import type { Pace } from "../pace.ts";

const START_MS = 10_000;
const IDLE_MS = 10_000;
/** What one question and its answer may take without counting against the pattern. */
const EXCHANGE_MS = 2;

/** What a template needs of a match. */
export interface Match {
  readonly index: number;
  readonly parts: readonly (string | undefined)[];
  readonly groups?: Readonly<Record<string, string | undefined>>;
}

/** The added alternative matches at the end of any text, so a search that ends without it has given up. */
const PROGRAM = `
  require("node:readline").createInterface({ input: process.stdin }).on("line", (line) => {
    const { source, flags, texts } = JSON.parse(line);
    const reachesEnd = (text) => {
      let last = -1;
      for (const match of text.matchAll(new RegExp("(?:" + source + ")|(?![^])", flags))) last = match.index;
      return last === text.length;
    };
    let room = ${LIMITS.matches + 1};
    const matchesIn = (text) => {
      const found = [];
      for (const parts of text.matchAll(new RegExp(source, flags))) {
        if (room-- <= 0) break;
        found.push({ index: parts.index, parts, groups: parts.groups });
      }
      return found;
    };
    const isSound = !process.versions.bun || texts.every(reachesEnd);
    process.stdout.write(JSON.stringify(isSound ? texts.map(matchesIn) : null) + "\\n");
  });
  process.stdout.write("[]\\n");`;

class Searcher {
  private readonly child: ChildProcessByStdio<Writable, Readable, null>;
  private readonly answers: Interface;
  private readonly ended = new AbortController();
  private readonly started: Promise<unknown>;
  private timer?: NodeJS.Timeout;

  constructor() {
    // Under pi's compiled binary, `process.execPath` is pi unless told to act as Bun.
    const env = { ...process.env, BUN_BE_BUN: "1" };
    this.child = spawn(process.execPath, ["-e", PROGRAM], { cwd: "/", env, stdio: ["pipe", "pipe", "ignore"] });
    for (const event of ["error", "exit"]) this.child.on(event, () => this.end());
    this.child.stdin.on("error", () => this.end());
    // While an answer is due, its timer keeps the host alive.
    for (const handle of [this.child, this.child.stdin, this.child.stdout]) (handle as Partial<Socket>).unref?.();
    this.answers = createInterface({ input: this.child.stdout });
    this.started = this.answer(START_MS);
  }

  get isAlive(): boolean {
    return !this.ended.signal.aborted;
  }

  async run({ source, flags }: RegExp, texts: readonly string[], pace: Pace): Promise<Match[][] | undefined> {
    if (!(await this.started)) return undefined;
    pace.signal?.throwIfAborted();
    const [start, end] = [performance.now(), () => this.end()];
    pace.signal?.addEventListener("abort", end);
    this.child.stdin.write(`${JSON.stringify({ source, flags, texts })}\n`);
    const answer = await this.answer(pace.allow(0) + EXCHANGE_MS);
    pace.signal?.removeEventListener("abort", end);
    pace.signal?.throwIfAborted();
    pace.spend(answer ? start + EXCHANGE_MS + answer.flat().length / 100 : start);
    return answer;
  }

  private async answer(timeMs: number): Promise<Match[][] | undefined> {
    this.endAfter(timeMs);
    const [line = "null"] = await once(this.answers, "line", { signal: this.ended.signal }).catch(() => []);
    if (this.isAlive) this.endAfter(IDLE_MS).unref();
    return JSON.parse(line) ?? undefined;
  }

  private endAfter(timeMs: number): NodeJS.Timeout {
    clearTimeout(this.timer);
    this.timer = setTimeout(() => this.end(), timeMs);
    return this.timer;
  }

  end(): void {
    clearTimeout(this.timer);
    this.ended.abort();
    this.child.kill("SIGKILL");
  }
}

let searcher: Searcher | undefined;
let lastRun: Promise<unknown> = Promise.resolve();

/** Ends the process, once the searches that are running have. */
export async function endSearcher(): Promise<void> {
  lastRun = lastRun.then(() => searcher?.end());
  await lastRun;
}

/** The matches of the global `regex` in each of `texts`, if it gets through them in the time that the call has left. */
export function searchApart(regex: RegExp, texts: readonly string[], pace: Pace): Promise<Match[][] | undefined> {
  const result = lastRun.then(() => {
    if (!searcher?.isAlive) searcher = new Searcher();
    return searcher.run(regex, texts, pace);
  });
  lastRun = Promise.allSettled([result]);
  return result;
}
