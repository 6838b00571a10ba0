// Runs a regular expression in a child process, which can be killed. That is for one that is slow, and for any under
// Bun, which runs pi's single-file binary: it cannot interrupt one, and reports one that it gave up on as not matching.
import { once } from "node:events";
import { createInterface, type Interface } from "node:readline";
import type { Readable } from "node:stream";
import { Process } from "../processes.ts";
import { embeddedProgram } from "../programs.ts";
import { Queue } from "../queue.ts";
import { PATTERN_LIMITS, type TimeBudget } from "./time-budget.ts";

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
    let room = ${PATTERN_LIMITS.matches + 1};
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
  private readonly process: Process;
  private readonly answers: Interface;
  private readonly ended = new AbortController();
  private readonly started: Promise<unknown>;

  constructor() {
    // Under pi's compiled binary, `process.execPath` is pi unless told to act as Bun.
    const env = { ...process.env, BUN_BE_BUN: "1", NODE_OPTIONS: "" };
    this.process = new Process(embeddedProgram(process.execPath), ["-e", PROGRAM], {
      cwd: "/",
      env,
      stdio: ["pipe", "pipe", "ignore"],
    }).inBackground();
    for (const event of ["error", "exit"]) this.process.child.on(event, () => this.end());
    this.answers = createInterface({ input: this.process.child.stdout as Readable });
    this.started = this.answer(START_MS);
  }

  get isAlive(): boolean {
    return !this.ended.signal.aborted;
  }

  async run({ source, flags }: RegExp, texts: readonly string[], budget: TimeBudget): Promise<Match[][] | undefined> {
    if (!(await this.started)) return undefined;
    budget.signal?.throwIfAborted();
    const [start, end] = [performance.now(), () => this.end()];
    budget.signal?.addEventListener("abort", end);
    this.process.child.stdin?.write(`${JSON.stringify({ source, flags, texts })}\n`);
    const answer = await this.answer(budget.allow(0) + EXCHANGE_MS);
    budget.signal?.removeEventListener("abort", end);
    budget.signal?.throwIfAborted();
    budget.spend(answer ? start + EXCHANGE_MS + answer.flat().length / 100 : start);
    return answer;
  }

  private async answer(timeMs: number): Promise<Match[][] | undefined> {
    const onLimit = () => this.end();
    this.process.killAfter(timeMs, { onLimit });
    const [line = "null"] = await once(this.answers, "line", { signal: this.ended.signal }).catch(() => []);
    this.process.killAfter(IDLE_MS, { isIdle: true, onLimit });
    return JSON.parse(line) ?? undefined;
  }

  end(): void {
    this.ended.abort();
    this.process.kill();
  }
}

let searcher: Searcher | undefined;
const searches = new Queue();

/** Ends the process, once the searches that are running have. */
export const endSearcher = (): Promise<void> => searches.run(() => searcher?.end());

/** The matches of the global `regex` in each of `texts`, if it gets through them in the time that the call has left. */
export function searchApart(
  regex: RegExp,
  texts: readonly string[],
  budget: TimeBudget,
): Promise<Match[][] | undefined> {
  return searches.run(() => {
    if (!searcher?.isAlive) searcher = new Searcher();
    return searcher.run(regex, texts, budget);
  });
}
