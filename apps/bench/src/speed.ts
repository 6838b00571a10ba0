// Times reads, edits and pi's start, beside pi's own tools.
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { Pi, type ToolCall, workspace, writeTree } from "@multiedit/testkit";
import { BUILT_IN, CONTENDERS, type Contender, MULTIEDIT, moduleOf, rank, times } from "./fixtures.ts";
import { median, ratio, type Table } from "./table.ts";

const EMPTY_EXTENSION = join(import.meta.dirname, "empty-extension.ts");
const UNTIMED_ROUNDS = 2;
/** Every turn resends the conversation, so a long one would slow whichever side makes more calls. */
const ROUNDS_A_CONVERSATION = 7;
/** The least that a person takes to type a prompt and a model to answer it. */
const WARM_UP_MS = 5000;

/** Milliseconds for one round. Each round's files are new, so nothing is found in a cache. */
type Job = (contender: Contender, pi: Pi, cwd: string, round: number) => Promise<number>;

async function timeTurn(pi: Pi, calls: readonly ToolCall[]): Promise<number> {
  const started = performance.now();
  const results = await pi.calls(calls);
  const ms = performance.now() - started;
  for (const { ok, text } of results) assert(ok, text);
  return ms;
}

const read: Job = (_, pi, cwd, round) => {
  writeTree(cwd, { "src/0.ts": `${moduleOf(1000)}// ${round}\n` });
  return timeTurn(pi, [["read", { path: "src/0.ts" }]]);
};

const edit =
  (files: number, lines: number): Job =>
  async (contender, pi, cwd, round) => {
    const paths = times(files, (n) => `src/${n}.ts`);
    const textOf = (path: string) => `${moduleOf(lines)}// ${path} ${round}\n`;
    const old = rank(lines / 10);
    const text = "  return entry;";
    writeTree(cwd, Object.fromEntries(paths.map((path) => [path, textOf(path)])));
    const ms = await timeTurn(pi, contender.replace("src/*.ts", paths, old, text));
    for (const path of paths) assert(readFileSync(join(cwd, path), "utf8") === textOf(path).replace(old, text), path);
    return ms;
  };

const JOBS: readonly [name: string, ceiling: string, job: Job][] = [
  ["read 1,000 lines", "1.25", read],
  ["edit a file of 1,000 lines", "1.5", edit(1, 1000)],
  ["edit a file of 10,000 lines", "2", edit(1, 10_000)],
  ["edit a file of 100,000 lines", "4", edit(1, 100_000)],
  ["rename in 200 files", "0.9", edit(200, 200)],
];

/** Each one's times. They take turns, so that noise falls on all alike. */
async function inTurns(rounds: number, timers: readonly ((round: number) => Promise<number>)[]): Promise<number[][]> {
  const samples = timers.map((): number[] => []);
  for (let round = 0; round < UNTIMED_ROUNDS + rounds; round++) {
    for (const [n, time] of timers.entries()) samples[n].push(await time(round));
  }
  return samples.map((all) => all.slice(UNTIMED_ROUNDS));
}

async function timeStart(extensions: Contender["extensions"]): Promise<number> {
  const cwd = workspace();
  const started = performance.now();
  const pi = await Pi.start({ cwd, extensions });
  const ms = performance.now() - started;
  await pi.close();
  return ms;
}

async function timeConversation(job: Job, rounds: number): Promise<number[][]> {
  const running = await Promise.all(
    CONTENDERS.map(async (contender) => {
      const cwd = workspace({}, { git: true });
      return { contender, cwd, pi: await Pi.start({ cwd, extensions: contender.extensions }) };
    }),
  );
  try {
    return await inTurns(
      rounds,
      running.map(({ contender, pi, cwd }) => job.bind(undefined, contender, pi, cwd)),
    );
  } finally {
    await Promise.all(running.map(({ pi }) => pi.close()));
  }
}

async function timeJob(job: Job, rounds: number): Promise<number[]> {
  const conversations: number[][][] = [];
  for (let left = rounds; left > 0; left -= ROUNDS_A_CONVERSATION) {
    conversations.push(await timeConversation(job, Math.min(left, ROUNDS_A_CONVERSATION)));
  }
  return CONTENDERS.map((_, n) => median(conversations.flatMap((samples) => samples[n])));
}

export async function speed(rounds: number): Promise<Table> {
  const row = (name: string, ceiling: string, [theirs, ours]: number[]) => [
    name,
    theirs.toFixed(1),
    ours.toFixed(1),
    ratio(ours, theirs),
    ceiling,
  ];
  const starters = [BUILT_IN.extensions, MULTIEDIT.extensions, [EMPTY_EXTENSION]].map(
    (paths) => () => timeStart(paths),
  );
  const [bare, ours, empty] = (await inTurns(rounds, starters)).map(median);
  const rows = [
    row("pi start-up", "1.1", [bare, ours]),
    row("the same, with an empty extension for ours", "", [bare, empty]),
  ];
  for (const [name, ceiling, job] of JOBS) rows.push(row(name, ceiling, await timeJob(job, rounds)));
  return { title: "Speed", head: ["Job", "Built-in, ms", "multiedit, ms", "Ratio", "Ceiling"], rows };
}

/** A conversation's first turn, which edits a file of 1,000 lines. */
export async function firstCall(): Promise<Table> {
  const time = async (contender: Contender, isCold: boolean, pauseMs: number) => {
    const samples: number[] = [];
    for (let round = 0; round < 5; round++) {
      const cwd = workspace({}, { git: true });
      // jiti keeps its cache in the temporary folder.
      const pi = await Pi.start({ cwd, extensions: contender.extensions, env: isCold ? { TMPDIR: workspace() } : {} });
      await sleep(pauseMs);
      samples.push(await edit(1, 1000)(contender, pi, cwd, round).finally(() => pi.close()));
    }
    return median(samples);
  };
  const rows = [];
  for (const [name, contender, isCold] of [
    ["built-in", BUILT_IN, false],
    ["multiedit", MULTIEDIT, false],
    ["multiedit, cold jiti cache", MULTIEDIT, true],
  ] as const) {
    rows.push([name, await time(contender, isCold, WARM_UP_MS), await time(contender, isCold, 0)]);
  }
  return { title: "First call", head: ["Tools", "5 s after start, ms", "At once, ms"], rows };
}
